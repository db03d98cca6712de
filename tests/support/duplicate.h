#pragma once

#include <vector>

#include "core/table/game_info.h"

namespace parlor::test {

// A mean, and half the width of its 95% interval.
struct Estimate {
    double mean = 0;
    double margin = 0;

    static Estimate of(const std::vector<double>& samples);
    double least() const { return mean - margin; }
};

// Bots playing each deal once for every way round that they can sit, so that the cards' luck
// cancels. It compares the seats that have the first seat's level with all the others.
struct Duplicate {
    // How far the one kind of seat is ahead of the other, on average.
    struct Edge {
        int games = 0;
        // As a fraction of games. A shared win is split.
        Estimate wins;
        // Positive is better, whichever way the game scores.
        Estimate score;
    };

    const GameInfo* info = nullptr;
    HouseRules rules{};
    // One a seat, of at least two levels.
    std::vector<Level> levels{};
    // For each of an expert's decisions; 0 for the game's usual number.
    int playouts = 0;

    // Needs at least two deals.
    Expected<Edge> run(int deals, std::uint64_t seed) const;
};

}  // namespace parlor::test
