#include <algorithm>

#include "core/net/peer.h"
#include "core/net/seating.h"
#include "core/storage/file_bodies.h"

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
        return memberWith(key) != nullptr || meetings_.spend(now_)
                   ? std::nullopt
                   : std::optional(DisconnectReason::Busy);
    };
    peers_[link] = std::make_unique<Peer>(
        Peer{Connection(Channel::hosting(keys_, options_.entropy(), notice(), gate), now_)});
}

// The oldest gives way, so that idle connections cannot keep a returning guest out.
void Host::makeRoomForStranger() {
    std::vector<Peer*> strangers;
    for (const auto& [link, peer] : peers_) {
        if (!peer->device && !peer->connection.ended()) {
            strangers.push_back(peer.get());
        }
    }
    if (strangers.size() >= kMostStrangers) {
        const auto idle = std::find_if(strangers.begin(), strangers.end(),
                                       [](const Peer* one) { return !one->asksToSeat; });
        (idle == strangers.end() ? strangers.back() : *idle)
            ->connection.hangUp(DisconnectReason::Busy);
    }
}

void Host::disconnected(LinkId link) {
    if (const auto found = peers_.find(link); found != peers_.end()) {
        found->second->connection.lose();
    }
}

void Host::join(Peer& peer, const pb::FromGuest& message) {
    const Key& key = peer.connection.channel().peer();
    for (const auto& [link, other] : peers_) {
        if (other.get() != &peer && (other->device || other->asksToSeat) &&
            other->connection.channel().peer() == key) {
            other->connection.hangUp(DisconnectReason::Replaced);
        }
    }
    noteDepartures();
    const auto& join = message.join();
    const auto* member = memberWith(key);
    if (member == nullptr && (join.returning() || join.leaving())) {
        return peer.connection.hangUp(DisconnectReason::Forgotten);
    }
    const DeviceId device = deviceOf(peer);
    if (join.leaving()) {
        remove(device);
        return peer.connection.hangUp(DisconnectReason::Removed);
    }
    // A ticket is for the people who were admitted, even if their records have since been merged.
    const bool asBefore =
        join.returning() && join.people_size() == seatsAt(lobby().players, device).size();
    if (device == kHostDevice || asBefore) {
        return welcome(peer, *member);
    }
    if (join.people_size() > kMaxSeats) {
        return peer.connection.hangUp(DisconnectReason::Full);
    }
    peer.asksToSeat = peopleIn(join);
    if (!peer.asksToSeat) {
        return peer.connection.hangUp(DisconnectReason::BadNames);
    }
    const bool nobodyIsNew = member != nullptr && areSeated(lobby(), device, *peer.asksToSeat);
    if (options_.admitAll || nobodyIsNew || !hasRoomFor(peer)) {
        admit(peer);
    }
}

DeviceId Host::deviceOf(const Peer& peer) {
    const auto* member = memberWith(peer.connection.channel().peer());
    return member != nullptr ? member->device : table_.nextDevice;
}

bool Host::hasRoomFor(const Peer& peer) {
    const DeviceId device = deviceOf(peer);
    const Players& people = *peer.asksToSeat;
    // Those who have chairs keep them, even if the host has since chosen a game for fewer.
    return (!people.empty() && areSeated(lobby(), device, people)) ||
           net::hasRoomFor(lobby(), device, people,
                           options_.seats > 0 ? options_.seats : lobby().info->maxPlayers);
}

std::vector<Host::JoinRequest> Host::joinRequests() const {
    std::vector<JoinRequest> joinRequests;
    for (const auto& [link, peer] : peers_) {
        if (peer->asksToSeat && !peer->connection.ended()) {
            joinRequests.push_back(
                {link, *peer->asksToSeat, peer->connection.channel().matchingCards()});
        }
    }
    return joinRequests;
}

Host::Peer* Host::requesterAt(LinkId link) {
    const auto found = peers_.find(link);
    const bool joinRequests =
        found != peers_.end() && found->second->asksToSeat && !found->second->connection.ended();
    return joinRequests ? found->second.get() : nullptr;
}

void Host::admit(LinkId link) {
    if (Peer* peer = requesterAt(link)) {
        admit(*peer);
    }
}

void Host::decline(LinkId link) {
    if (Peer* peer = requesterAt(link)) {
        peer->connection.hangUp(DisconnectReason::Declined);
    }
}

void Host::admit(Peer& peer) {
    if (!hasRoomFor(peer)) {
        return peer.connection.hangUp(DisconnectReason::Full);
    }
    const Key& key = peer.connection.channel().peer();
    if (memberWith(key) == nullptr) {
        table_.members.push_back({table_.nextDevice++, key});
    }
    const DeviceId device = deviceOf(peer);
    const Players people = *std::exchange(peer.asksToSeat, std::nullopt);
    if (referee_) {
        const auto hasGone = [&](const Player& player) {
            return player.device == device && seatOf(people, player.id) == kNobody;
        };
        referee_->standIn(device, seatsOf(match()->players(), hasGone));
    }
    seat(table_.lobby, device, people);
    unsaved_ = true;
    welcome(peer, *memberWith(key));
}

void Host::welcome(Peer& peer, const HostedTable::Member& member) {
    peer.device = member.device;
    pb::FromHost message;
    message.mutable_welcome()->set_device(member.device);
    message.mutable_welcome()->set_last_move(member.lastMove);
    peer.connection.send(message);
    mark(member.device, &Lobby::Device::present, true);
    if (referee_) {
        referee_->arrive(member.device, true);
    }
}

void Host::noteDepartures() {
    for (const auto& [link, peer] : peers_) {
        if (peer->connection.ended() && peer->device) {
            mark(*peer->device, &Lobby::Device::present, false);
            if (referee_) {
                referee_->depart(*peer->device);
            }
            peer->device.reset();
        }
    }
}

void Host::remove(DeviceId device) {
    if (lobby().device(device) == nullptr) {
        return;
    }
    for (const auto& [link, peer] : peers_) {
        if (peer->device == device) {
            peer->connection.hangUp(DisconnectReason::Removed);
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
    for (const auto& [link, peer] : peers_) {
        peer->connection.hangUp(DisconnectReason::Closed);
    }
}

}  // namespace parlor::net
