#include "tests/fuzz/targets/target.h"
#include "tests/fuzz/targets/wire.h"

// A byte for who is listening, a host or a guest, and then all that it hears.
namespace parlor::fuzz {
namespace {

constexpr std::string_view kSecret = "the only message that either side ever sealed";

std::vector<std::string> handshakeSeeds() {
    std::array channels{hostChannel(), guestChannel()};
    std::vector<std::string> heard{std::string(1, 0), std::string(1, 1)};
    for (std::size_t turn = 0; turn < 6; ++turn) {
        net::Channel& speaker = channels[turn % 2];
        speaker.next();
        if (speaker.secure()) {
            speaker.send(kSecret);
        }
        const std::string bytes = speaker.takeOutput();
        channels[1 - turn % 2].take(bytes);
        heard[1 - turn % 2] += bytes;
    }
    return heard;
}

bool runHandshake(std::string_view input) {
    net::Channel channel = takeByte(input) % 2 == 0 ? hostChannel() : guestChannel();
    for (const std::string& frame : framesIn(input)) {
        net::noticeIn(frame);
    }
    channel.take(input);
    bool opened = false;
    while (const auto message = channel.next()) {
        require(*message == kSecret, "no message can be forged");
        opened = true;
    }
    if (const auto fault = channel.fault()) {
        require(!describe(*fault).empty() && !channel.next(), "a fault is explained, and final");
    }
    return opened;
}

}  // namespace

const Target kHandshakeTarget{"handshake", handshakeSeeds, runHandshake};

}  // namespace parlor::fuzz
