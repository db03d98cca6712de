#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "core/table/player.h"

namespace parlor {

struct Statistics;

// The people who play on this device. What it says of someone holds at every table of theirs.
struct Roster {
    // The latest to play first. Only the id, name, colour, PIN and handicap are kept.
    Players people{};
    // The ids that were merged away, each with the id that took its place.
    std::map<PersonId, PersonId> merged{};

    // Null for a stranger.
    const Player* find(PersonId id) const;
    // Someone of that name who is not among `seated`, by preference with that very spelling.
    const Player* named(std::string_view name, const Players& seated = {}) const;

    // Gives an id to each of this device's people who has none: that of whoever has their name here
    // or in the statistics, or else a new one. Brings them all to the front, adding the newcomers.
    void enrol(Players& players, const Statistics& statistics,
               const std::function<PersonId()>& newId);
    // Replaces the person with that id, or else adds them.
    void put(const Player& person);
    // Does nothing for a stranger.
    void change(PersonId id, const std::function<void(Player&)>& edit);
    void remove(PersonId id);
    // `into` takes over the seats of `from`, and the PIN too if they have none.
    void merge(PersonId from, PersonId into);

    // Gives this device's people the ids, names and PINs that they have now.
    void refresh(Players& players) const;
    // For a game that has not begun. Recognises a person by name if they have no id, and gives them
    // their handicap too, and their colour unless another at the table has it by the same right.
    void dress(Players& players, Seat seat) const;
    void dress(Players& players) const;

    bool operator==(const Roster&) const = default;
};

// Whoever had that colour gets this seat's.
void giveColour(Players& players, Seat seat, int colour);

}  // namespace parlor
