#pragma once

#include <deque>

#include "core/net/channel.h"
#include "core/net/token_bucket.h"
#include "core/proto/net.pb.h"

namespace parlor::net {

// The host's end of one link. It measures the round trip, and hangs up on a peer that is silent,
// floods it or sends garbage.
class Connection {
public:
    Connection(Channel channel, Millis now);

    // The other calls happen at this time.
    void advance(Millis now);
    void take(std::string_view bytes);
    // The next message that is for the table.
    std::optional<pb::FromGuest> next();
    void send(pb::FromHost message);
    // News from the table earns the guest the right to answer it.
    void expectAnswers();
    void hangUp(DisconnectReason disconnectReason);
    void lose() { ended_ = true; }

    Millis nextChange() const;
    std::string takeOutput() { return channel_.takeOutput(); }

    bool ended() const { return ended_; }
    const Channel& channel() const { return channel_; }
    // The longest of late.
    Millis roundTrip() const;

private:
    Millis deadline() const;
    std::optional<Millis> nextPing() const;

    Channel channel_;
    TokenBucket messages_;
    Millis now_;
    Millis openedAt_;
    Millis heardAt_;
    bool joined_ = false;
    bool ended_ = false;
    std::uint32_t pings_ = 0;
    Millis pingedAt_ = 0;
    bool awaitsPong_ = false;
    std::deque<Millis> roundTrips_;
};

}  // namespace parlor::net
