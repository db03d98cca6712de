#include "core/games/i_doubt_it/evidence.h"

#include "core/games/i_doubt_it/i_doubt_it.h"
#include "core/games/search/hand_memory.h"

namespace parlor::i_doubt_it {
namespace {

// How much likelier a card is to be of the rank that it is taken for, in percent.
constexpr int kSeen = 20'000;
constexpr int kLoneClaim = 1'500;
constexpr int kFirstOfClaim = 12'000;
constexpr int kLastOfClaim = 1'500;
// How much of that is left each time that its holder may have bluffed with it.
constexpr int kKeptPercent = 70;
constexpr int kHeldBackPercent = 12;

// A hidden card, as it is followed round the table.
struct Guess {
    std::optional<Rank> rank{};
    int strength = 0;
    // Ranks that its holder would have played.
    CardSet unlikely{};
};

// Where each card could be. It tells nothing with two packs, whose copies look alike.
class Whereabouts {
public:
    Whereabouts() { places_.fill(kAnywhere); }

    void seenAt(const Cards& cards, int holder) {
        for (const Card card : cards) {
            places_[card.index()] = {holder};
        }
    }

    void move(int from, int to, bool certainly) {
        for (SeatSet& places : places_) {
            if (places.contains(from)) {
                places = (certainly ? places - SeatSet{from} : places) | SeatSet{to};
            }
        }
    }

    CardSet notAt(int holder) const {
        CardSet cards;
        for (const Card card : CardSet::all()) {
            cards = cards | (places_[card.index()].contains(holder) ? CardSet{} : CardSet{card});
        }
        return cards;
    }

private:
    static constexpr SeatSet kAnywhere = SeatSet::all(kMostPlayers + 1);

    std::array<SeatSet, kPackSize> places_{};
};

class Tracker {
public:
    explicit Tracker(const View& view) : view_(view), pile_(view.players) {
        for (Seat seat = 0; seat < view.players; ++seat) {
            guesses_[seat].resize(countAtFirst(view, kHand(seat)));
        }
        guesses_[pile_].resize(countAtFirst(view, kPile()));
        for (const Event& event : view.thisDeal()) {
            if (event.seat != kNobody) {
                note(event);
            }
        }
    }

    Evidence conclude(Random& random) const {
        Evidence evidence;
        const Seat claimant = view_.read<DoubtFacts>().claimant;
        for (int holder = 0; holder <= pile_; ++holder) {
            if (holder != view_.seat) {
                const int claimed = holder == claimant ? view_.count(kClaimed()) : 0;
                const int count = view_.count(holder == pile_ ? kPile() : kHand(holder));
                describe(holder, count + claimed, evidence.hidden);
            }
        }
        evidence.ownInPile = ownInPile_;
        evidence.hidden.fill(unseenIn(view_), random);
        return evidence;
    }

private:
    void note(const Event& event) {
        if (event.is(kClaimedOne) || event.is(kClaimedSome)) {
            claim_ = &event;
        } else if (event.is(kStood) && claim_ != nullptr && claim_->rank) {
            stand(*std::exchange(claim_, nullptr));
        } else if (event.is(kTookRevealed)) {
            reveal(event);
        } else if (event.is(kTookPile)) {
            for (Guess& guess : std::exchange(guesses_[pile_], {})) {
                guesses_[event.seat].push_back(guess);
            }
            whereabouts_.move(pile_, event.seat, true);
            ownInPile_ = {};
        } else if (event.is(kPassed) && event.rank) {
            heldNone(event.seat, *event.rank);
        }
    }

    // Takes out the card likeliest to be of the rank: one taken for it, or else the least known.
    Guess takeOut(Seat seat, Rank rank) {
        auto& hand = guesses_[seat];
        const auto fit = [&](const Guess& guess) {
            return guess.rank == rank ? guess.strength : -guess.strength;
        };
        const auto found =
            std::max_element(hand.begin(), hand.end(),
                             [&](const Guess& a, const Guess& b) { return fit(a) < fit(b); });
        if (found == hand.end()) {
            return {};
        }
        const Guess guess = *found;
        hand.erase(found);
        return guess;
    }

    void heldNone(Seat seat, Rank rank) {
        for (Guess& guess : guesses_[seat]) {
            guess.unlikely = guess.unlikely | CardSet::of(rank);
            guess.rank = guess.rank == rank ? std::nullopt : guess.rank;
        }
    }

    void stand(const Event& claim) {
        if (claim.seat == view_.seat) {
            for (const Card card : claim.cards) {
                guesses_[pile_].push_back({card.rank(), kSeen});
                ownInPile_.add(card.rank());
            }
            whereabouts_.seenAt(claim.cards, pile_);
            return;
        }
        bool mayHaveLied = false;
        for (int left = std::min(claim.count, 2 * kSuitCount); left > 0; --left) {
            const Guess guess = takeOut(claim.seat, *claim.rank);
            const int said = claim.count == 1 ? kLoneClaim
                             : left > 1       ? kFirstOfClaim
                                              : kLastOfClaim;
            const bool expected = guess.rank == claim.rank;
            guesses_[pile_].push_back(
                {claim.rank, expected ? std::max(said, guess.strength) : said});
            mayHaveLied = mayHaveLied || !expected;
        }
        heldNone(claim.seat, *claim.rank);
        for (Guess& guess : guesses_[claim.seat]) {
            guess.strength = mayHaveLied ? guess.strength * kKeptPercent / 100 : guess.strength;
        }
        whereabouts_.move(claim.seat, pile_, false);
    }

    void reveal(const Event& taken) {
        if (const Event* claim = std::exchange(claim_, nullptr); claim != nullptr && claim->rank) {
            for (const Card card : taken.cards) {
                takeOut(claim->seat, card.rank());
            }
            heldNone(claim->seat, *claim->rank);
        }
        for (const Card card : taken.cards) {
            guesses_[taken.seat].push_back({card.rank(), kSeen});
        }
        whereabouts_.seenAt(taken.cards, taken.seat);
    }

    void describe(int holder, int count, HiddenCards& hidden) const {
        std::vector<Guess> guesses = guesses_[holder];
        guesses.resize(count);
        // The other copy of a card could be anywhere.
        const CardSet impossible =
            view_.info->packs(view_.players) == 1 ? whereabouts_.notAt(holder) : CardSet{};
        for (const Guess& guess : guesses) {
            Odds odds;
            odds.exclude(impossible);
            odds.scale(guess.unlikely, kHeldBackPercent);
            if (guess.rank) {
                odds.scale(CardSet::of(*guess.rank), 100 + guess.strength);
            }
            hidden.add(holder, 1, odds);
        }
    }

    const View& view_;
    // The pile's number as a holder.
    int pile_;
    PerSeat<std::vector<Guess>> guesses_;
    Whereabouts whereabouts_;
    RankCounts ownInPile_;
    const Event* claim_ = nullptr;
};

}  // namespace

Evidence evidenceIn(const View& view, Random& random) {
    return Tracker(view).conclude(random);
}

}  // namespace parlor::i_doubt_it
