#include "core/games/catalogue.h"
#include "core/storage/save.h"
#include "core/table/words.h"
#include "tests/fuzz/targets/playing.h"
#include "tests/fuzz/targets/target.h"

// A byte for the game and one for the table's size; then lines, each a seat's letter and a move.
// An empty line lets time pass.
namespace parlor::fuzz {
namespace {

std::vector<std::string> moveSeeds() {
    std::vector<std::string> seeds;
    for (int number = 0; number < std::ssize(catalogue()); ++number) {
        const auto game = startGame(gameNumber(number), gameNumber(number).minPlayers);
        std::string script{static_cast<char>(number), 0};
        for (int count = 0; count < 20; ++count) {
            const Step step = takeStep(*game);
            script += step.move.empty() ? "" : static_cast<char>('@' + step.seat) + step.move;
            script += '\n';
        }
        seeds.push_back(script);
    }
    return seeds;
}

bool tryMove(Game& game, Seat seat, std::string_view text) {
    const auto move = parseMove(game.info().verbs, text);
    if (!move) {
        require(!render(move.error()).empty(), "bad notation is explained");
        return false;
    }
    const auto again = parseMove(game.info().verbs, toString(*move));
    require(again && toString(*again) == toString(*move), "a move reads back as it was written");

    const PublicState before = game.table();
    if (const auto refusal = game.play(seat, *move)) {
        require(!render(*refusal).empty(), "a refusal is explained");
        require(before == game.table(), "a refused move changes nothing");
        return false;
    }
    require(!game.flaw(), "an accepted move leaves the game sound");
    return true;
}

bool runMoves(std::string_view input) {
    const GameInfo& info = gameNumber(takeByte(input));
    const auto game = startGame(
        info, info.minPlayers + takeByte(input) % (info.maxPlayers - info.minPlayers + 1));
    bool moved = false;
    for (std::string_view line : split(input, '\n')) {
        if (line.empty()) {
            game->wait(kIdleStep);
        } else {
            const Seat seat = takeByte(line) % 16;
            moved = tryMove(*game, seat, line) || moved;
        }
    }
    require(
        static_cast<bool>(decodeSave(encodeSave(*game, numberedPlayers(game->table().players)))),
        "whatever was played can be saved and loaded");
    return moved;
}

}  // namespace

const Target kMoveTarget{"move", moveSeeds, runMoves};

}  // namespace parlor::fuzz
