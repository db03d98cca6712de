#pragma once

#include <optional>
#include <vector>

#include "core/table/seat.h"

namespace parlor {

// Seats reacting to one cue. The shortest reaction wins, in whatever order the answers arrive.
struct Race {
    struct Answer {
        Seat seat = kNobody;
        Millis reaction = 0;

        bool operator==(const Answer&) const = default;
    };

    // The player who caused the race. An exact tie goes to the seat nearest their left.
    Seat cause = kNobody;
    // Who may still answer.
    SeatSet waiting{};
    // How long the race stays open after its first racing move.
    Millis grace = 1000;
    // False where the whole order matters, so the race cannot be settled by its leader alone.
    bool firstDecides = true;
    // When it closes, if that is known yet.
    std::optional<Millis> closesAt{};
    // The table sets these: the time of the cue, and the number of the event after it.
    Millis cueAt = 0;
    int cueEvent = 0;
    // Quickest first.
    std::vector<Answer> answers{};

    bool operator==(const Race&) const = default;
};

}  // namespace parlor
