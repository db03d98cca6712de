#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/table/game_info.h"

namespace parlor {

// Every game, in the order of the shelf.
std::span<const GameInfo* const> catalogue();

// Those that so many can play.
std::vector<const GameInfo*> gamesFor(int headCount);

Expected<const GameInfo*> findGame(std::string_view id);

}  // namespace parlor
