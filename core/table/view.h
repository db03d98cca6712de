#pragma once

#include <span>
#include <vector>

#include "core/table/facts.h"
#include "core/table/move.h"
#include "core/table/table.h"

namespace parlor {

struct ZoneView {
    ZoneId id;
    int count = 0;
    // Empty if the seat may not see them. A private zone is sorted, so its order tells nothing.
    Cards cards{};

    bool operator==(const ZoneView&) const = default;
};

// All that one seat, or an onlooker, may know. Screens, bots and guests get nothing else.
struct View : PublicState {
    Seat seat = kOnlooker;
    std::vector<ZoneView> zones{};
    Facts facts{};
    // The latest events, with only the cards that this seat saw.
    std::vector<Event> history{};
    Moves legal{};
    // Whom the table is waiting for.
    SeatSet awaited{};
    // Whose turn it is and what to do.
    Text prompt{};

    const Cards& operator[](ZoneId id) const { return zoneIn(zones, id).cards; }
    int count(ZoneId id) const { return zoneIn(zones, id).count; }
    const Cards& hand() const { return (*this)[kHand(seat)]; }
    bool can(const Verb& verb) const;

    // The remembered events from `number` on.
    std::span<const Event> since(int number) const;
    std::span<const Event> thisDeal() const;

    template <class GameFacts>
    GameFacts read() const {
        GameFacts typed;
        auto fields = Fields::readingFrom(facts, players);
        typed.visit(fields);
        return typed;
    }

    bool operator==(const View&) const = default;
};

// Brings the standing, zones and history in `view` up to date for its seat. A view that was last
// filled from an earlier state of the same table costs only its new events.
void redact(const Table& table, View& view);

// The same moment as an onlooker sees it, but for the prompt, which is left out.
View forOnlooker(View view);

// The cards of the game's packs that lie in no zone that the view shows.
Cards unseenIn(const View& view);

}  // namespace parlor
