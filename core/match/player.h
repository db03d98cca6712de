#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/bot.h"
#include "core/table/seat.h"

namespace parlor {

// Which device a person plays from. A nearby table numbers its guests from 1.
using DeviceId = int;
inline constexpr DeviceId kHostDevice = 0;

struct Player {
    static constexpr Millis kLargestHandicap = 2000;

    std::string name{};
    // Chooses a colour and its emblem; below kMaxSeats.
    int colour = 0;
    // Empty for a person.
    std::optional<Level> bot{};
    // Keeps the curtain down against a curious sibling. It is not a secret from the file's reader.
    std::string pin{};
    // A forgotten PIN can be removed, but the whole table gets to know.
    bool pinWasReset = false;
    // Added to each of this player's reaction times.
    Millis handicap = 0;
    // A guest's seat keeps its device while a bot stands in.
    DeviceId device = kHostDevice;
    // The bot is minding the seat of a person who shared this device and has left the table.
    bool standIn = false;
    // They have undone a move in this game.
    bool tookBack = false;

    void removePin() {
        pin.clear();
        pinWasReset = true;
    }

    bool operator==(const Player&) const = default;
};

using Players = std::vector<Player>;

template <class Predicate>
SeatSet seatsOf(const Players& players, Predicate holds) {
    SeatSet seats;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (holds(players[seat])) {
            seats.insert(seat);
        }
    }
    return seats;
}

inline SeatSet peopleAmong(const Players& players) {
    return seatsOf(players, [](const Player& player) { return !player.bot; });
}

inline SeatSet standInsAmong(const Players& players) {
    return seatsOf(players, [](const Player& player) { return player.standIn; });
}

inline SeatSet seatsAt(const Players& players, DeviceId device) {
    return seatsOf(players, [&](const Player& player) {
        return player.device == device && (device != kHostDevice || !player.bot);
    });
}

// "Seat 0", "Seat 1", ...
inline Players numberedPlayers(int count) {
    Players players;
    for (Seat seat = 0; seat < count; ++seat) {
        players.push_back({.name = "Seat " + std::to_string(seat), .colour = seat});
    }
    return players;
}

}  // namespace parlor
