#include "core/games/hearts/playout.h"

namespace parlor::hearts {

void Playout::begin(const HouseRules& rules, Seat dealer) {
    unplayed = {};
    for (const CardSet hand : hands) {
        unplayed = unplayed | hand;
    }
    turn = next(dealer);
    barred = rules[kFirstTrickPoints] ? CardSet{} : kPenaltyCards;
    const CardSet clubs = unplayed & CardSet::of(Suit::Clubs);
    if (rules[kLead] == Lead::LowestClub && !clubs.empty()) {
        firstLead = {clubs.first()};
        while (!hands[turn].contains(clubs.first())) {
            turn = next(turn);
        }
    }
}

void Playout::finishAtRandom(Random& random) {
    while (!unplayed.empty()) {
        std::uint64_t cards = legal().bits();
        for (int skipped = random.below(std::popcount(cards)); skipped > 0; --skipped) {
            cards &= cards - 1;
        }
        play(CardSet::fromBits(cards).first());
    }
}

}  // namespace parlor::hearts
