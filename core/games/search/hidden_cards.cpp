#include "core/games/search/hidden_cards.h"

#include <algorithm>
#include <limits>

namespace parlor {
namespace {

// Enough for a deal to forget the arbitrary one that it began as.
constexpr int kFirstStirs = 24;
constexpr int kUnplaced = -1;

}  // namespace

void Odds::exclude(CardSet cards) {
    for (const Card card : cards) {
        odds_[card.index()] = 0;
    }
}

void Odds::scale(CardSet cards, int percent) {
    constexpr int kMost = std::numeric_limits<std::uint16_t>::max();
    for (const Card card : cards) {
        if (auto& odds = odds_[card.index()]; odds > 0) {
            odds = static_cast<std::uint16_t>(
                std::clamp<std::int64_t>(std::int64_t{odds} * percent / 100, 1, kMost));
        }
    }
}

void HiddenCards::add(int holder, int count, const Odds& odds) {
    places_.insert(places_.end(), static_cast<std::size_t>(std::max(count, 0)), {holder, odds});
}

void HiddenCards::limitRanks(int seats, int most) {
    limitedSeats_ = seats;
    mostOfARank_ = most;
}

// Finds the place a card, moving others along if need be: an augmenting path.
bool HiddenCards::seat(std::size_t place, const Cards& unseen, std::vector<int>& placeOf,
                       std::vector<bool>& tried) const {
    for (const bool displacing : {false, true}) {
        for (int index = 0; index < unseen.size(); ++index) {
            if (tried[index] || places_[place].odds[unseen[index]] == 0 ||
                displacing == (placeOf[index] == kUnplaced)) {
                continue;
            }
            tried[index] = true;
            if (!displacing || seat(placeOf[index], unseen, placeOf, tried)) {
                placeOf[index] = static_cast<int>(place);
                return true;
            }
        }
    }
    return false;
}

void HiddenCards::fill(Cards unseen, Random& random) {
    assert(static_cast<int>(places_.size()) <= unseen.size());
    add(kNobody, unseen.size() - static_cast<int>(places_.size()));
    random.shuffle(unseen);
    std::vector<int> placeOf(places_.size(), kUnplaced);
    std::vector<bool> tried;
    for (std::size_t place = 0; place < places_.size();) {
        tried.assign(places_.size(), false);
        if (seat(place, unseen, placeOf, tried)) {
            ++place;
        } else {
            places_[place].odds = {};
        }
    }
    for (int index = 0; index < unseen.size(); ++index) {
        Place& place = places_[placeOf[index]];
        place.card = unseen[index];
        if (place.holder != kNobody && place.holder < limitedSeats_) {
            ranks_[place.holder].add(place.card.rank());
        }
    }
    for (int stirs = 0; stirs < kFirstStirs; ++stirs) {
        stir(random);
    }
}

int HiddenCards::exchange(Place& a, Place& b) {
    int excess = 0;
    const auto replace = [&](const Place& place, Card incoming) {
        if (place.holder != kNobody && place.holder < limitedSeats_) {
            RankCounts& held = ranks_[place.holder];
            excess -= held[place.card.rank()] > mostOfARank_ ? 1 : 0;
            held.add(place.card.rank(), -1);
            held.add(incoming.rank());
            excess += held[incoming.rank()] > mostOfARank_ ? 1 : 0;
        }
    };
    if (limitedSeats_ > 0 && a.holder != b.holder) {
        replace(a, b.card);
        replace(b, a.card);
    }
    std::swap(a.card, b.card);
    return excess;
}

// Metropolis steps. Swaps alone could not reach every deal: three hands that each lack a different
// suit may only be able to pass cards round.
void HiddenCards::stir(Random& random) {
    constexpr unsigned kBits = 16;
    constexpr std::uint64_t kMask = (1U << kBits) - 1;
    const auto anyPlace = [&](std::uint64_t bits) -> Place& {
        return places_[((bits & kMask) * places_.size()) >> kBits];
    };
    for (Place& a : places_) {
        const std::uint64_t bits = random.next();
        Place& b = anyPlace(bits);
        Place& c = anyPlace(bits >> kBits);
        const bool threeWay = (bits >> (2 * kBits)) % 4 == 0 && &a != &b && &a != &c && &b != &c;
        std::uint64_t before = std::uint64_t{a.odds[a.card]} * b.odds[b.card];
        std::uint64_t after = a.odds[b.card];
        if (threeWay) {
            before *= c.odds[c.card];
            after *= std::uint64_t{b.odds[c.card]} * c.odds[a.card];
        } else {
            after *= b.odds[a.card];
        }
        if ((bits >> (3 * kBits)) * before >= after << kBits) {
            continue;
        }
        int excess = exchange(a, b);
        excess += threeWay ? exchange(b, c) : 0;
        if (excess > 0) {
            if (threeWay) {
                exchange(b, c);
            }
            exchange(a, b);
        }
    }
}

}  // namespace parlor
