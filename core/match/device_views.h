#pragma once

#include <optional>
#include <vector>

#include "core/table/game.h"

namespace parlor {

// All that one device may know of a match: the views of the people who share it, and no others.
struct DeviceViews {
    DeviceViews() = default;
    // Its views are blank until it is refreshed.
    explicit DeviceViews(SeatSet seats);
    DeviceViews(SeatSet seats, const Game& game);

    SeatSet people{};
    // Those of them who have left their seats to bots. Their hands stay as secret as before.
    SeatSet absent{};
    // One for each person, after the onlooker's. A person alone never needs the onlooker's.
    std::vector<View> views{};

    // Where moves are made on "Go": see Match.
    SeatSet chosen{};
    bool goesRound = false;
    bool awaitsGo = false;
    bool going = false;
    // The moves that handicaps are holding back. One is dropped if it has become illegal by the
    // time it lands, and none is saved.
    PerSeat<std::optional<Move>> flights{};

    SeatSet present() const { return people - absent; }
    // Any of the views, for what they all share.
    const View& common() const { return views.front(); }
    const View& of(Seat viewer) const;
    // None for a seat that is played elsewhere.
    const Moves& legal(Seat seat) const;
    // Whether the match lets this seat use this verb now, "Go" considered.
    bool allows(Seat seat, const Verb& verb) const;

    void refresh(const Game& game);

    bool operator==(const DeviceViews&) const = default;
};

// Whether time matters now, so that play must stop for anyone who looks away.
bool isTimed(const PublicState& publicState);
// Whether the clock runs as it does in a race. Where noticing a race is the game, it always does,
// so that the pace cannot tell of one.
bool keepsRacePace(const PublicState& publicState);

}  // namespace parlor
