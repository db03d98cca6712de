#include "core/net/connection.h"

#include "core/net/protocol_limits.h"

namespace parlor::net {
namespace {

constexpr int kBurst = 200;
constexpr int kMessagesPerSecond = 30;
constexpr int kAnswersPerChange = 3;
// How much sooner a ping may go, to ride on another message.
constexpr Millis kEarlyPing = 1000;
constexpr std::size_t kRoundTripsKept = 8;
// These follow each other at once, so that a first race has a measure to go by.
constexpr std::uint32_t kQuickPings = 4;

}  // namespace

Connection::Connection(Channel channel, Millis now)
    : channel_(std::move(channel)),
      messages_(kBurst, kMessagesPerSecond),
      now_(now),
      openedAt_(now),
      heardAt_(now) {}

void Connection::take(std::string_view bytes) {
    if (!ended_) {
        heardAt_ = now_;
        channel_.take(bytes);
    }
}

std::optional<pb::FromGuest> Connection::next() {
    while (const auto bytes = ended_ ? std::nullopt : channel_.next()) {
        pb::FromGuest message;
        if (!messages_.spend(now_)) {
            hangUp(DisconnectReason::Flooding);
        } else if (!message.ParseFromString(*bytes) ||
                   message.has_join() == std::exchange(joined_, true)) {
            // Joining comes first, and once.
            hangUp(DisconnectReason::Garbled);
        } else if (!message.has_pong()) {
            return message;
        } else if (awaitsPong_ && message.pong() == pings_) {
            awaitsPong_ = false;
            roundTrips_.push_back(std::min(now_ - pingedAt_, kLongestRoundTrip));
            if (roundTrips_.size() > kRoundTripsKept) {
                roundTrips_.pop_front();
            }
        }
    }
    if (const auto fault = channel_.fault()) {
        hangUp(*fault);
    }
    return std::nullopt;
}

void Connection::send(pb::FromHost message) {
    if (const auto due = nextPing(); due && now_ >= *due - kEarlyPing) {
        message.set_ping(++pings_);
        pingedAt_ = now_;
        awaitsPong_ = true;
    }
    if (!ended_) {
        channel_.send(message.SerializeAsString());
    }
}

void Connection::expectAnswers() {
    messages_.earn(kAnswersPerChange);
}

void Connection::hangUp(DisconnectReason disconnectReason) {
    if (channel_.secure()) {
        pb::FromHost message;
        write(disconnectReason, *message.mutable_farewell());
        send(message);
    } else if (!ended_) {
        channel_.refuse(disconnectReason);
    }
    ended_ = true;
}

Millis Connection::deadline() const {
    return joined_ ? heardAt_ + kLongestSilence : openedAt_ + kTimeToShakeHands;
}

std::optional<Millis> Connection::nextPing() const {
    if (!joined_ || awaitsPong_) {
        return std::nullopt;
    }
    return pingedAt_ + (pings_ < kQuickPings ? 0 : kPingEvery);
}

void Connection::advance(Millis now) {
    now_ = now;
    if (now >= deadline()) {
        hangUp(DisconnectReason::Silent);
    } else if (const auto due = nextPing(); due && now >= *due) {
        send({});
    }
}

Millis Connection::nextChange() const {
    return std::min(deadline(), nextPing().value_or(deadline()));
}

Millis Connection::roundTrip() const {
    return roundTrips_.empty() ? kLongestRoundTrip
                               : *std::max_element(roundTrips_.begin(), roundTrips_.end());
}

}  // namespace parlor::net
