#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/net/disconnect_reason.h"

// A frame is its length as a Protobuf varint, then that many bytes.
namespace parlor::net {

void appendFrame(std::string& stream, std::string_view frame);

// Finds the frames in a stream, however it was split on the way.
class FrameReader {
public:
    void take(std::string_view bytes);
    // A frame longer than `largest` is a fault as soon as its length has arrived.
    std::optional<std::string> next(std::size_t largest);
    // Once there is one, no more frames come.
    std::optional<DisconnectReason> fault() const { return fault_; }

private:
    std::string buffer_;
    std::size_t read_ = 0;
    std::optional<DisconnectReason> fault_;
};

}  // namespace parlor::net
