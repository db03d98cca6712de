#include "core/net/disconnect_reason.h"

#include <array>

namespace parlor::net {
namespace {

constexpr std::array<std::string_view, 17> kReasons{
    "The host ended the connection.",
    "What arrived was not Parlor's protocol.",
    "A message was larger than the protocol allows.",
    "Nothing was heard for too long.",
    "Too many messages were sent too quickly.",
    "The table has too many callers just now.",
    "The host has an older Parlor, and needs to update it.",
    "The host has a newer Parlor. Update yours to join.",
    "The table is full.",
    "The host did not let you in.",
    "The host has given your place away.",
    "The host closed the table.",
    "This device has joined the table a second time.",
    "That table is no longer keeping your place.",
    "A different table answered.",
    "The host sent something that cannot happen in this game.",
    "A name was empty, too long or unprintable."};

}  // namespace

DisconnectReason disconnectReasonFrom(std::uint32_t number) {
    return number < kReasons.size() ? static_cast<DisconnectReason>(number)
                                    : DisconnectReason::Other;
}

std::string_view describe(DisconnectReason disconnectReason) {
    return kReasons.at(static_cast<std::size_t>(disconnectReason));
}

bool isTransient(DisconnectReason disconnectReason) {
    return disconnectReason >= DisconnectReason::Garbled &&
           disconnectReason <= DisconnectReason::Busy;
}

}  // namespace parlor::net
