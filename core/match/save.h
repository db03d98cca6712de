#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/match/file_format.h"
#include "core/match/player.h"
#include "core/table/game.h"

namespace parlor {

inline constexpr FileFormat kSaveFormat{.magic = "PRLS", .version = 2};

// By seat, the moves that are kept back until "Go": see Match.
using Choices = std::map<Seat, Move>;

struct SavedGame {
    std::unique_ptr<Game> game;
    Players players;
    Choices choices{};
};

std::string encodeSave(const Game& game, const Players& players, const Choices& choices = {});
Expected<SavedGame, FileFault> decodeSave(std::string_view bytes);

}  // namespace parlor
