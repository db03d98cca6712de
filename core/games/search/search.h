#pragma once

#include "core/cards/random.h"
#include "core/table/bot.h"
#include "core/table/seat.h"

// The Monte Carlo search that every expert shares.
namespace parlor {

// A seat's options, and the worlds that it cannot tell from the real one. It is made from a View.
class Dilemma {
public:
    Dilemma() = default;
    Dilemma(const Dilemma&) = delete;
    Dilemma& operator=(const Dilemma&) = delete;
    virtual ~Dilemma() = default;

    // At least one. A tie goes to the earliest.
    virtual int options() const = 0;
    // Lays the hidden cards out anew, in a way that agrees with what the seat has seen.
    virtual void imagine(Random& random) = 0;
    // Takes the option in the world last imagined, plays on, and says how well that ended. Each
    // seat must play from its own cards, or the search would count on knowledge that nobody has.
    virtual double playOut(int option, Random& random) const = 0;
};

struct Verdict {
    int option = 0;
    // How many worlds it was tried in.
    int worlds = 0;
};

// Sequential halving: every option is tried in the same worlds with the same luck, and the worse
// half is dropped until one is left. It overspends only to try each option once a round.
Verdict search(Dilemma& dilemma, const Effort& effort, Random& random);

// The reason to give when the position offers no plainer one.
Text didBest(const Verdict& verdict);

// What lowest-wins scores are worth to a seat, in points: its lead on the average rival, plus
// `prize` times its rough chance of the game. A lead of `spread` over a rival makes it about e
// times likelier to win than they are; with a spread of 0 the scores are final.
double worthOfScores(const PerSeat<int>& scores, SeatSet rivals, Seat seat, double spread,
                     double prize);

}  // namespace parlor
