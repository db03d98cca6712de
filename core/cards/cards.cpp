#include "core/cards/cards.h"

namespace parlor {

bool Cards::containsAll(const Cards& others) const {
    Cards rest = *this;
    return std::all_of(others.begin(), others.end(), [&](Card card) { return rest.remove(card); });
}

Cards Cards::among(CardSet kinds) const {
    Cards found;
    for (const Card card : *this) {
        if (kinds.contains(card)) {
            found.push(card);
        }
    }
    return found;
}

Cards Cards::sorted() const {
    if (const CardSet distinct = set(); distinct.size() == size()) {
        return Cards(distinct);
    }
    Cards copy = *this;
    std::sort(copy.begin(), copy.end());
    return copy;
}

Cards Cards::reversed() const {
    Cards copy = *this;
    std::reverse(copy.begin(), copy.end());
    return copy;
}

void Cards::push(const Cards& cards) {
    for (const Card card : cards) {
        push(card);
    }
}

void Cards::pushUnder(Card card) {
    push(card);
    std::rotate(begin(), end() - 1, end());
}

bool Cards::remove(Card card) {
    for (Card* at = end(); at != begin();) {
        if (*--at == card) {
            std::copy(at + 1, end(), at);
            --size_;
            return true;
        }
    }
    return false;
}

Cards pack(int packs, CardSet without) {
    Cards cards;
    for (int copy = 0; copy < packs; ++copy) {
        cards.push(Cards(CardSet::all() - without));
    }
    return cards;
}

std::string toString(const Cards& cards) {
    std::string text;
    for (const Card card : cards) {
        text += (text.empty() ? "" : " ") + toString(card);
    }
    return text;
}

}  // namespace parlor
