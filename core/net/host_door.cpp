#include <algorithm>

#include "core/match/file_bodies.h"
#include "core/net/caller.h"
#include "core/net/seating.h"

// Who gets to the table, and who leaves it.
namespace parlor::net {
namespace {

// Empty unless each has a fit name and an id of their own.
std::optional<Players> peopleIn(const pb::FromGuest::Join& join) {
    Players people;
    for (const auto& written : join.people()) {
        const auto person = fromMessage(written);
        if (!person || !isFitName(person->name) || person->id == kNoPerson ||
            seatOf(people, person->id) != kNobody) {
            return std::nullopt;
        }
        people.push_back({.name = person->name, .colour = person->colour, .id = person->id});
    }
    return people;
}

}  // namespace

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
    const auto& join = message.join();
    const auto* member = memberWith(key);
    if (member == nullptr && (join.returning() || join.leaving())) {
        return caller.connection.hangUp(Parting::Forgotten);
    }
    const DeviceId device = deviceOf(caller);
    if (join.leaving()) {
        remove(device);
        return caller.connection.hangUp(Parting::Removed);
    }
    // A ticket is for the people who were admitted, even if their records have since been merged.
    const bool asBefore =
        join.returning() && join.people_size() == seatsAt(lobby().players, device).size();
    if (device == kHostDevice || asBefore) {
        return welcome(caller, *member);
    }
    if (join.people_size() > kMaxSeats) {
        return caller.connection.hangUp(Parting::Full);
    }
    caller.knocking = peopleIn(join);
    if (!caller.knocking) {
        return caller.connection.hangUp(Parting::BadNames);
    }
    const bool nobodyIsNew = member != nullptr && areSeated(lobby(), device, *caller.knocking);
    if (options_.admitAll || nobodyIsNew || !hasRoomFor(caller)) {
        admit(caller);
    }
}

DeviceId Host::deviceOf(const Caller& caller) {
    const auto* member = memberWith(caller.connection.channel().peer());
    return member != nullptr ? member->device : table_.nextDevice;
}

bool Host::hasRoomFor(const Caller& caller) {
    const DeviceId device = deviceOf(caller);
    const Players& people = *caller.knocking;
    // Those who have chairs keep them, even if the host has since chosen a game for fewer.
    return (!people.empty() && areSeated(lobby(), device, people)) ||
           net::hasRoomFor(lobby(), device, people,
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
    const Key& key = caller.connection.channel().peer();
    if (memberWith(key) == nullptr) {
        table_.members.push_back({table_.nextDevice++, key});
    }
    const DeviceId device = deviceOf(caller);
    const Players people = *std::exchange(caller.knocking, std::nullopt);
    if (referee_) {
        const auto hasGone = [&](const Player& player) {
            return player.device == device && seatOf(people, player.id) == kNobody;
        };
        referee_->standIn(device, seatsOf(match()->players(), hasGone));
    }
    seat(table_.lobby, device, people);
    unsaved_ = true;
    welcome(caller, *memberWith(key));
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
