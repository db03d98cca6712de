#pragma once

#include "core/net/delta_writer.h"
#include "core/net/guest.h"
#include "core/net/host.h"
#include "core/proto/net.pb.h"

// Peers that say whatever a test tells them to, with no delay.
namespace parlor::test {

class RawGuest {
public:
    RawGuest(net::Host& host, net::LinkId link, std::uint64_t seed);

    void sendBytes(std::string_view bytes);
    void shakeHands();
    void send(const pb::FromGuest& message);
    void join(const std::vector<std::string>& people);
    // Takes what the host has for this link, and throws away what it has for others.
    void listen();

    std::vector<pb::FromHost> heard;
    std::optional<net::DisconnectReason> disconnectReason;
    bool hungUp = false;

private:
    net::Host& host_;
    net::LinkId link_;
    net::Channel channel_;
};

class RawHost {
public:
    RawHost();

    void send(const pb::FromHost& message);
    // A welcome and a lobby, then the news of this game for seat 0, each passed through `forge`.
    void show(const Game& game, const std::function<void(pb::FromHost&)>& forge = {});

    net::Guest guest;

private:
    void exchange();

    net::Channel channel_;
};

}  // namespace parlor::test
