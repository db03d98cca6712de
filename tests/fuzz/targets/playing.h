#pragma once

#include "core/table/game.h"

namespace parlor::fuzz {

// The catalogue, as a ring.
const GameInfo& gameNumber(int number);
std::unique_ptr<Game> startGame(const GameInfo& info, int players);

struct Step {
    Seat seat = kNobody;
    // Empty if time passed instead.
    std::string move{};
};

// An easy bot moves, or else the clock runs on by kIdleStep.
inline constexpr Millis kIdleStep = 1000;
Step takeStep(Game& game);

// Does with a view what a screen does: puts all of it into words.
void readAloud(const View& view);

}  // namespace parlor::fuzz
