#include "core/games/catalogue.h"

#include <array>

#include "core/table/words.h"

namespace parlor {

#define PARLOR_GAME(folder) \
    namespace folder {      \
    const GameInfo& info(); \
    }
#include "core/games/catalogue.inc"
#undef PARLOR_GAME

std::span<const GameInfo* const> catalogue() {
    static const std::array kGames {
#define PARLOR_GAME(folder) &folder::info(),
#include "core/games/catalogue.inc"
#undef PARLOR_GAME
    };
    return kGames;
}

std::vector<const GameInfo*> gamesFor(int headCount) {
    std::vector<const GameInfo*> games(catalogue().begin(), catalogue().end());
    std::erase_if(games, [&](const GameInfo* info) {
        return headCount < info->minPlayers || headCount > info->maxPlayers;
    });
    return games;
}

Expected<const GameInfo*> findGame(std::string_view id) {
    for (const GameInfo* game : catalogue()) {
        if (game->id == lowerAscii(id)) {
            return game;
        }
    }
    return Text{.pattern = "There is no game called \"{word}\"", .word = std::string(id)};
}

}  // namespace parlor
