#include "core/net/parting.h"

#include <array>

namespace parlor::net {
namespace {

constexpr std::array<std::string_view, 17> kPartings{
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

Parting partingFrom(std::uint32_t number) {
    return number < kPartings.size() ? static_cast<Parting>(number) : Parting::Other;
}

std::string_view describe(Parting parting) {
    return kPartings.at(static_cast<std::size_t>(parting));
}

bool isPassing(Parting parting) {
    return parting >= Parting::Garbled && parting <= Parting::Busy;
}

}  // namespace parlor::net
