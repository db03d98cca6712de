#include "core/games/search/hand_memory.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr int kUnlikelyPercent = 4;

}  // namespace

void HandMemory::gain(int count, CardSet possible) {
    for (; count > 0 && cards_.size() < Cards::kCapacity; --count) {
        cards_.push_back({possible, possible});
    }
}

// Drops the best-known card that could be one of `cards`. It may really have been another, so each
// of those others could now be whatever the dropped one could.
void HandMemory::giveUp(CardSet cards) {
    const auto vagueness = [&](const Held& held) {
        return (held.possible & cards).empty() ? 3 * kPackSize
               : (held.likely & cards).empty() ? kPackSize + held.possible.size()
                                               : held.likely.size();
    };
    const auto dropped =
        std::min_element(cards_.begin(), cards_.end(),
                         [&](const Held& a, const Held& b) { return vagueness(a) < vagueness(b); });
    if (dropped == cards_.end()) {
        return;
    }
    const CardSet possible = dropped->possible;
    cards_.erase(dropped);
    for (Held& held : cards_) {
        if (!(held.possible & cards).empty()) {
            held.likely = held.likely | (possible - held.possible);
            held.possible = held.possible | possible;
        }
    }
}

void HandMemory::lose(CardSet cards, int count) {
    for (; count > 0 && !cards_.empty(); --count) {
        giveUp(cards);
    }
}

void HandMemory::lacks(CardSet cards) {
    for (Held& held : cards_) {
        held = {held.possible - cards, held.likely - cards};
    }
}

void HandMemory::probablyLacks(CardSet cards) {
    for (Held& held : cards_) {
        held.likely = held.likely - cards;
    }
}

void HandMemory::holds(CardSet cards) {
    const auto known = [&](const Held& held) { return (held.possible - cards).empty(); };
    if (std::none_of(cards_.begin(), cards_.end(), known)) {
        giveUp(cards);
        gain(1, cards);
    }
}

void HandMemory::addTo(HiddenCards& hidden, Seat holder, int count) const {
    if (static_cast<int>(cards_.size()) != count) {
        hidden.add(holder, count);
        return;
    }
    for (const Held& held : cards_) {
        Odds odds;
        odds.exclude(CardSet::all() - held.possible);
        odds.scale(held.possible - held.likely, kUnlikelyPercent);
        hidden.add(holder, 1, odds);
    }
}

int countAtFirst(const View& view, ZoneId zone) {
    std::int64_t count = view.count(zone);
    for (const Event& event : view.thisDeal()) {
        count += event.from == zone ? event.count : 0;
        count -= event.to == zone ? event.count : 0;
    }
    return static_cast<int>(std::clamp<std::int64_t>(count, 0, Cards::kCapacity));
}

PerSeat<HandMemory> handsAtFirst(const View& view) {
    PerSeat<HandMemory> hands;
    for (Seat seat = 0; seat < view.players; ++seat) {
        hands[seat].gain(countAtFirst(view, kHand(seat)));
    }
    return hands;
}

HiddenCards handsAndStock(const View& view, const PerSeat<HandMemory>& hands) {
    HiddenCards hidden;
    for (const Seat seat : (view.everyone() - SeatSet{view.seat}).list()) {
        hands[seat].addTo(hidden, seat, view.count(kHand(seat)));
    }
    hidden.add(view.players, view.count(kStock()));
    return hidden;
}

}  // namespace parlor
