#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>

#include "core/match/device_views.h"
#include "core/table/player.h"

namespace parlor::net {

// Who is keeping the table waiting, and why.
struct Attendance {
    // Out of reach.
    SeatSet away{};
    // In a menu or another app.
    SeatSet halted{};
    // Still at the score sheet, or counting down.
    SeatSet reading{};
    // Timed play has stopped for someone who is away or halted.
    bool paused = false;
    // Whether a clock that players can see is running.
    bool clockRuns = false;

    bool operator==(const Attendance&) const = default;
};

// One device's picture of a game at a nearby table.
struct RemoteGame {
    // Counts the table's games, from 1.
    std::uint32_t deal = 0;
    // How many times their usual length this game's races take.
    int raceTime = 1;
    Players players{};
    DeviceViews deviceViews{};
    Attendance attendance{};
    // Rises whenever every screen must catch up before the clock goes on.
    std::uint32_t beat = 0;
    // On a guest, what the patterns of its prompts point into.
    std::shared_ptr<const std::set<std::string>> words{};
};

}  // namespace parlor::net
