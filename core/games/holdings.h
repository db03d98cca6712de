#pragma once

#include <algorithm>

#include "core/table/table.h"

// Questions that many games ask about who has cards.
namespace parlor {

inline SeatSet seatsHolding(const Table& table, const ZoneKind& kind = kHand) {
    return table.seatsWhere([&](Seat seat) { return !table[kind(seat)].empty(); });
}

inline Refusal unlessEveryHandHasCards(const Deal& deal) {
    const bool someEmpty = std::any_of(deal.hands.begin(), deal.hands.end(),
                                       [](const Cards& hand) { return hand.empty(); });
    return someEmpty ? Text{"Every hand needs at least one card"} : Refusal{};
}

}  // namespace parlor
