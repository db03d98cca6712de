#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/match/choices.h"
#include "core/storage/file_format.h"
#include "core/table/game.h"
#include "core/table/player.h"

namespace parlor {

inline constexpr FileFormat kSaveFormat{.magic = "PRLS", .version = 2};

struct SavedGame {
    std::unique_ptr<Game> game;
    Players players;
    Choices choices{};
};

std::string encodeSave(const Game& game, const Players& players, const Choices& choices = {});
Expected<SavedGame, FileFault> decodeSave(std::string_view bytes);

}  // namespace parlor
