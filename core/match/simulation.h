#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/table/game_info.h"

namespace parlor {

// Bots playing whole games on a simulated clock.
struct Simulation {
    // A game is given up as unfinished after this many moves.
    static constexpr int kMostMoves = 200'000;

    struct Tally {
        int games = 0;
        int finished = 0;
        int draws = 0;
        std::int64_t moves = 0;
        // On the tables' clocks.
        Millis played = 0;
        PerSeat<int> wins{};
        PerSeat<int> losses{};
        PerSeat<std::int64_t> scores{};
    };

    const GameInfo* info = nullptr;
    HouseRules rules{};
    // One a seat.
    std::vector<Level> levels{};

    // `progress` is called after each game.
    Expected<Tally> run(int games, Random seeds,
                        const std::function<void(const Tally&)>& progress = {}) const;
};

}  // namespace parlor
