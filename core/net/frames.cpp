#include "core/net/frames.h"

#include <utility>

namespace parlor::net {
namespace {

constexpr unsigned kMoreBit = 0x80;
constexpr unsigned kBitsPerByte = 7;
// Enough for any length that is allowed.
constexpr std::size_t kLongestPrefix = 3;

}  // namespace

void appendFrame(std::string& stream, std::string_view frame) {
    std::size_t length = frame.size();
    for (; length >= kMoreBit; length >>= kBitsPerByte) {
        stream.push_back(static_cast<char>(length | kMoreBit));
    }
    stream.push_back(static_cast<char>(length));
    stream.append(frame);
}

void FrameReader::take(std::string_view bytes) {
    if (!fault_) {
        buffer_.erase(0, std::exchange(read_, 0)).append(bytes);
    }
}

std::optional<std::string> FrameReader::next(std::size_t largest) {
    const std::string_view rest = std::string_view(buffer_).substr(read_);
    std::size_t length = 0;
    for (std::size_t prefix = 1; !fault_ && prefix <= rest.size(); ++prefix) {
        const auto byte = static_cast<std::uint8_t>(rest[prefix - 1]);
        length |= std::size_t{byte & (kMoreBit - 1)} << (kBitsPerByte * (prefix - 1));
        if (length > largest || (byte >= kMoreBit && prefix == kLongestPrefix)) {
            fault_ = DisconnectReason::TooLarge;
        } else if (byte < kMoreBit) {
            if (rest.size() - prefix < length) {
                break;
            }
            read_ += prefix + length;
            return std::string(rest.substr(prefix, length));
        }
    }
    return std::nullopt;
}

}  // namespace parlor::net
