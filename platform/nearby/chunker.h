#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::platform {

// One end of a stream of bytes, carried in small packets that keep their order but may be dropped
// or, if too long, cut short. It has no radio and no clock.
//
// A packet is the session's tag, a byte for its kind, and the number of the chunk awaited next:
//
//   0 to 127  the chunk of that number, whose bytes follow
//   128       hello, from the host until it is answered; then the version of this format
//   129       receipt, also the heartbeat; then the length of the longest probe that has come
//   130       probe, padded to a length that the sender would like to use
//   131       goodbye
class Chunker {
public:
    using Time = std::chrono::milliseconds;
    enum class Side : std::uint8_t { Host, Guest };

    // Every Bluetooth LE link carries this much.
    static constexpr std::size_t kSmallestPacket = 20;
    // The most that fits one radio frame.
    static constexpr std::size_t kLargestPacket = 244;
    static constexpr std::size_t kMostInFlight = 8;
    static constexpr Time kLongestSilence{12'000};
    static constexpr Time kLongestGoodbye{3'000};

    // The tag keeps out a second host, as a peripheral cannot tell who wrote to it.
    Chunker(Side side, std::uint8_t tag, Time now);
    // The tag of the session that this packet opens, if it is a hello.
    static std::optional<std::uint8_t> tagOfHello(std::string_view packet);

    void send(std::string_view bytes);
    // Says goodbye once all has been acknowledged, or the time for that is up.
    void close(Time now);
    // Returns the stream's next bytes, if the packet holds them.
    std::string_view receive(std::string_view packet, Time now);
    // The packets to transmit. Call it after each of the above, and a few times a second.
    std::vector<std::string> poll(Time now);

    bool answered() const { return answered_; }
    bool ended() const { return ended_; }
    std::size_t packetSize() const { return packetSize_; }
    // Bytes not yet in flight.
    std::size_t backlog() const { return waiting_.size(); }

private:
    std::string header(std::uint8_t kind) const;
    void takeReceipt(std::uint8_t awaited, Time now);
    void addChunks(std::vector<std::string>& packets, Time now);
    void addProbes(std::vector<std::string>& packets, Time now);

    std::uint8_t tag_;
    bool answered_;
    bool ended_ = false;
    Time heardAt_;
    std::optional<Time> spokeAt_;
    std::optional<Time> closeBy_;

    std::deque<char> waiting_;
    // Cut but not acknowledged. The first is number `oldest_`, and `flying_` are on their way.
    std::deque<std::string> chunks_;
    std::uint8_t oldest_ = 0;
    std::size_t flying_ = 0;
    std::size_t window_ = kMostInFlight;
    std::size_t cleanRun_ = 0;
    Time patience_;
    Time resendAt_{};

    std::uint8_t awaited_ = 0;
    bool owesReceipt_ = false;
    bool owesMeasure_ = false;

    std::size_t packetSize_ = kSmallestPacket;
    std::size_t longestProbe_ = 0;
    int probings_ = 0;
    Time probeAt_{};
};

}  // namespace parlor::platform
