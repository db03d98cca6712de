#include "core/games/gap_eights/evidence.h"

#include "core/games/gap_eights/playout.h"
#include "core/games/search/hand_memory.h"

namespace parlor::gap_eights {

HiddenCards hiddenCardsIn(const View& view, Random& random) {
    // Back from the rows as they are, which holds even if the deal's first events are forgotten.
    Line laid = Playout(view).laid;
    PerSeat<Line> lacks;
    const auto events = view.thisDeal();
    for (std::size_t left = events.size(); left > 0; --left) {
        const Event& event = events[left - 1];
        if (!event.is(kPlayed) || event.seat == kNobody || event.cards.empty()) {
            continue;
        }
        const Line card = lineOf(event.cards.top());
        laid &= ~card;
        Line nearer = laid;
        for (int step = 0; step < kRankCount && (widened(nearer) & card) == 0; ++step) {
            nearer = widened(nearer);
        }
        lacks[event.seat] |= nearer;
    }
    HiddenCards hidden;
    for (const Seat seat : (view.everyone() - SeatSet{view.seat}).list()) {
        Odds odds;
        for (const Card card : CardSet::all()) {
            odds.exclude((lacks[seat] & lineOf(card)) != 0 ? CardSet{card} : CardSet{});
        }
        hidden.add(seat, view.count(kHand(seat)), odds);
    }
    hidden.fill(unseenIn(view), random);
    return hidden;
}

}  // namespace parlor::gap_eights
