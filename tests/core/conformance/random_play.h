#pragma once

#include <functional>
#include <memory>

#include "core/table/game.h"

namespace parlor::test {

// Enough for an expert to take every step of its search.
inline constexpr Effort kBriefly{.playouts = 12};

// A game of `info` with a random mix of house rules.
std::unique_ptr<Game> randomGame(const GameInfo& info, int players, Random& random);

// One random step of play: a listed move, a bot's move at any level, or some time passing.
struct Step {
    Seat seat = kNobody;
    std::optional<Move> move{};
    Millis wait = 0;

    static Step choose(const Game& game, Random& random);
    Refusal takeIn(Game& game) const;
};

// A well-formed move that is probably illegal.
Move wildMove(const Game& game, Seat seat, Random& random);

// Calls `inspect` at every position of the early part of several games at each table size, and
// stops at the first failure.
void forRandomPositions(const GameInfo& info, const std::function<void(Game&, Random&)>& inspect);

}  // namespace parlor::test
