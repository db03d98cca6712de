#include "tests/fuzz/targets/target.h"
#include "tests/fuzz/targets/wire.h"

// A byte for the size of the pieces, one for the longest frame allowed, and then a stream.
namespace parlor::fuzz {
namespace {

struct Reading {
    std::vector<std::string> frames{};
    std::optional<net::DisconnectReason> fault{};

    bool operator==(const Reading&) const = default;
};

Reading readInPieces(std::string_view stream, std::size_t piece, std::size_t largest) {
    net::FrameReader reader;
    Reading reading;
    for (std::size_t at = 0; at < stream.size(); at += piece) {
        reader.take(stream.substr(at, piece));
        while (auto frame = reader.next(largest)) {
            require(frame->size() <= largest, "no frame is longer than allowed");
            reading.frames.push_back(std::move(*frame));
        }
    }
    reading.fault = reader.fault();
    return reading;
}

std::vector<std::string> frameSeeds() {
    std::string input = "\x03\x20";
    for (const int size : {0, 1, 127, 128, 500}) {
        net::appendFrame(input, std::string(size, 'x'));
    }
    return {input};
}

bool runFrames(std::string_view input) {
    const std::size_t piece = 1 + takeByte(input);
    const std::size_t scale = takeByte(input);
    const std::size_t largest = 4 * scale * scale;
    const Reading whole = readInPieces(input, input.size(), largest);
    require(readInPieces(input, piece, largest) == whole, "splitting changes nothing");

    std::string rewritten;
    for (const std::string& frame : whole.frames) {
        net::appendFrame(rewritten, frame);
    }
    require(readInPieces(rewritten, piece, largest) == Reading{whole.frames},
            "frames read back as they were written");
    return !whole.frames.empty();
}

}  // namespace

const Target kFrameTarget{"frame", frameSeeds, runFrames};

}  // namespace parlor::fuzz
