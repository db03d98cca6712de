#pragma once

#include <string>
#include <vector>

#include "core/net/guest.h"
#include "core/net/host.h"

// Honest tables with fixed keys, so that an input always does the same thing.
namespace parlor::fuzz {

inline constexpr net::Key kHostSeed{1};
inline constexpr net::Key kGuestSeed{2};
inline constexpr net::LinkId kLink = 1;

net::Channel hostChannel();
net::Channel guestChannel();
net::Guest::Options guestOptions();
// It admits anyone. Bots fill the usual table, and a guest takes the first one's seat.
std::unique_ptr<net::Host> openTable(const GameInfo& info);

// Each whole frame, whatever its length.
std::vector<std::string> framesIn(std::string_view stream);

}  // namespace parlor::fuzz
