#include "core/games/go_fish/evidence.h"

#include "core/games/go_fish/go_fish.h"
#include "core/games/search/hand_memory.h"

namespace parlor::go_fish {

HiddenCards hiddenCardsIn(const View& view, Random& random) {
    PerSeat<HandMemory> hands = handsAtFirst(view);
    // The ranks that each seat has shown by asking, and still holds.
    PerSeat<CardSet> shown;
    for (const Event& event : view.thisDeal()) {
        if (event.seat == kNobody) {
            continue;
        }
        HandMemory& hand = hands[event.seat];
        const CardSet rank = event.rank ? CardSet::of(*event.rank) : CardSet{};
        if (event.is(kAsked)) {
            hand.holds(rank);
            shown[event.seat] = shown[event.seat] | rank;
        } else if (event.is(kDenied) || event.is(kHanded) || event.is(kBooked)) {
            hand.lose(rank, event.count);
            shown[event.seat] = shown[event.seat] - rank;
            // A pair can be laid from three of a kind.
            hand.lacks(event.is(kBooked) && event.count < kSuitCount ? CardSet{} : rank);
        } else if (event.is(kFished)) {
            // Whoever ends a turn has taken what they knew others to hold, or had no such rank.
            for (const Seat rival : (view.everyone() - SeatSet{event.seat}).list()) {
                hand.probablyLacks(shown[rival] - shown[event.seat]);
            }
        }
        if (event.to.kind == &kHand) {
            const bool wished = event.is(kHanded) || event.is(kFishedWish);
            hands[event.to.index].gain(event.count, wished ? rank : CardSet::all() - rank);
        }
    }
    HiddenCards hidden = handsAndStock(view, hands);
    // A book would have been laid down.
    hidden.limitRanks(view.players, bookSize(view.rules) - 1);
    hidden.fill(unseenIn(view), random);
    return hidden;
}

}  // namespace parlor::go_fish
