#pragma once

#include <vector>

#include "core/games/search/hidden_cards.h"
#include "core/table/view.h"

namespace parlor {

// What is known of each card in a rival's hand. A lack holds only for the cards that were there at
// the time, so cards drawn since are kept apart from them.
class HandMemory {
public:
    void gain(int count, CardSet possible = CardSet::all());
    // Parts with `count` cards, each of which is one of `cards`.
    void lose(CardSet cards, int count = 1);
    void lacks(CardSet cards);
    void probablyLacks(CardSet cards);
    // Has at least one of them.
    void holds(CardSet cards);

    // If the memory does not add up to `count` cards, it is not used.
    void addTo(HiddenCards& hidden, Seat holder, int count) const;

private:
    struct Held {
        CardSet possible;
        CardSet likely;
    };

    void giveUp(CardSet cards);

    std::vector<Held> cards_;
};

// How many cards lay in the zone before the remembered events of this deal.
int countAtFirst(const View& view, ZoneId zone);

// The hands as they were then: nothing but a count each.
PerSeat<HandMemory> handsAtFirst(const View& view);

// The rivals' hands, and the stock, whose holder is the number of players. Not yet filled.
HiddenCards handsAndStock(const View& view, const PerSeat<HandMemory>& hands);

}  // namespace parlor
