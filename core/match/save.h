#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/match/file_format.h"
#include "core/match/player.h"
#include "core/table/game.h"

namespace parlor {

inline constexpr FileFormat kSaveFormat{.magic = "PRLS", .version = 1};

struct SavedGame {
    std::unique_ptr<Game> game;
    Players players;
};

std::string encodeSave(const Game& game, const Players& players);
Expected<SavedGame, FileFault> decodeSave(std::string_view bytes);

}  // namespace parlor
