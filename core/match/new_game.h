#pragma once

#include <memory>
#include <string_view>

#include "core/table/game.h"

namespace parlor {

// Starts a game from "GAME players=N [seed=S] [preset=NAME] [RULE=VALUE ...] [hands=...]
// [stock=...]". `unseeded` serves when the text gives no seed.
Expected<std::unique_ptr<Game>> newGame(std::string_view description, const Random& unseeded);

// Any 64-bit number, signed or not.
Expected<std::uint64_t> parseSeed(std::string_view text);

}  // namespace parlor
