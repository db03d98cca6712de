#include <algorithm>

#include "core/net/caller.h"
#include "core/net/seating.h"

// Who gets to the table, and who leaves it.
namespace parlor::net {

HostedTable::Member* Host::memberWith(const Key& key) {
    const auto found = std::find_if(table_.members.begin(), table_.members.end(),
                                    [&](const auto& member) { return member.key == key; });
    return found == table_.members.end() ? nullptr : &*found;
}

void Host::connected(LinkId link) {
    makeRoomForStranger();
    // Each handshake is one guess at another guest's matching cards, so strangers get few.
    const auto gate = [this](const Key& key) {
        return memberWith(key) != nullptr || meetings_.spend(now_) ? std::nullopt
                                                                   : std::optional(Parting::Busy);
    };
    callers_[link] = std::make_unique<Caller>(
        Caller{Connection(Channel::hosting(keys_, options_.entropy(), notice(), gate), now_)});
}

// The oldest gives way, so that idle connections cannot keep a returning guest out.
void Host::makeRoomForStranger() {
    std::vector<Caller*> strangers;
    for (const auto& [link, caller] : callers_) {
        if (!caller->device && !caller->connection.ended()) {
            strangers.push_back(caller.get());
        }
    }
    if (strangers.size() >= kMostStrangers) {
        const auto idle = std::find_if(strangers.begin(), strangers.end(),
                                       [](const Caller* one) { return !one->knocking; });
        (idle == strangers.end() ? strangers.back() : *idle)->connection.hangUp(Parting::Busy);
    }
}

void Host::disconnected(LinkId link) {
    if (const auto found = callers_.find(link); found != callers_.end()) {
        found->second->connection.lose();
    }
}

void Host::join(Caller& caller, const pb::FromGuest& message) {
    const Key& key = caller.connection.channel().peer();
    for (const auto& [link, other] : callers_) {
        if (other.get() != &caller && (other->device || other->knocking) &&
            other->connection.channel().peer() == key) {
            other->connection.hangUp(Parting::Replaced);
        }
    }
    noteDepartures();
    const auto& people = message.join().people();
    if (const auto* member = memberWith(key)) {
        return welcome(caller, *member);
    }
    if (message.join().returning()) {
        return caller.connection.hangUp(Parting::Forgotten);
    }
    if (!std::all_of(people.begin(), people.end(), isFitName)) {
        return caller.connection.hangUp(Parting::BadNames);
    }
    caller.knocking.emplace(people.begin(), people.end());
    if (options_.admitAll || !hasRoomFor(caller)) {
        admit(caller);
    }
}

bool Host::hasRoomFor(const Caller& caller) const {
    return net::hasRoomFor(lobby(), caller.knocking->size(),
                           options_.seats > 0 ? options_.seats : lobby().info->maxPlayers);
}

std::vector<Host::Knock> Host::knocks() const {
    std::vector<Knock> knocks;
    for (const auto& [link, caller] : callers_) {
        if (caller->knocking && !caller->connection.ended()) {
            knocks.push_back(
                {link, *caller->knocking, caller->connection.channel().matchingCards()});
        }
    }
    return knocks;
}

Host::Caller* Host::knockerAt(LinkId link) {
    const auto found = callers_.find(link);
    const bool knocks =
        found != callers_.end() && found->second->knocking && !found->second->connection.ended();
    return knocks ? found->second.get() : nullptr;
}

void Host::admit(LinkId link) {
    if (Caller* caller = knockerAt(link)) {
        admit(*caller);
    }
}

void Host::decline(LinkId link) {
    if (Caller* caller = knockerAt(link)) {
        caller->connection.hangUp(Parting::Declined);
    }
}

void Host::admit(Caller& caller) {
    if (!hasRoomFor(caller)) {
        return caller.connection.hangUp(Parting::Full);
    }
    const DeviceId device = table_.nextDevice++;
    seat(table_.lobby, device, *std::exchange(caller.knocking, std::nullopt));
    table_.members.push_back({device, caller.connection.channel().peer()});
    unsaved_ = true;
    welcome(caller, table_.members.back());
}

void Host::welcome(Caller& caller, const HostedTable::Member& member) {
    caller.device = member.device;
    pb::FromHost message;
    message.mutable_welcome()->set_device(member.device);
    message.mutable_welcome()->set_last_move(member.lastMove);
    caller.connection.send(message);
    mark(member.device, &Lobby::Device::present, true);
    if (referee_) {
        referee_->arrive(member.device, true);
    }
}

void Host::noteDepartures() {
    for (const auto& [link, caller] : callers_) {
        if (caller->connection.ended() && caller->device) {
            mark(*caller->device, &Lobby::Device::present, false);
            if (referee_) {
                referee_->depart(*caller->device);
            }
            caller->device.reset();
        }
    }
}

void Host::remove(DeviceId device) {
    if (lobby().device(device) == nullptr) {
        return;
    }
    for (const auto& [link, caller] : callers_) {
        if (caller->device == device) {
            caller->connection.hangUp(Parting::Removed);
        }
    }
    if (referee_) {
        referee_->handToBot(device, true);
    }
    unseat(table_.lobby, device);
    std::erase_if(table_.members, [&](const auto& member) { return member.device == device; });
    unsaved_ = true;
}

void Host::close() {
    for (const auto& [link, caller] : callers_) {
        caller->connection.hangUp(Parting::Closed);
    }
}

}  // namespace parlor::net
