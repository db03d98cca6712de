#include "core/match/handicap.h"

#include <algorithm>

namespace parlor {

Refusal playWithHandicap(Game& game, Seat seat, const Move& move, Millis handicap) {
    const Table& table = game.table();
    const auto& race = table.race;
    if (handicap == 0 || move.verb->manner != Manner::Racing || !race ||
        !race->waiting.contains(seat)) {
        return game.play(seat, move);
    }
    Move slowed = move;
    slowed.reaction = move.reaction.value_or(table.now - race->cueAt) + handicap;
    // Whoever caused the race may still speak first, as with a last card that is being caught.
    const Moves causes = race->cause == kNobody ? Moves{} : game.legal(race->cause);
    const bool canBeForestalled = std::any_of(causes.begin(), causes.end(), [](const Move& one) {
        return one.verb->manner == Manner::Aloud;
    });
    if (auto refusal = game.play(seat, slowed, canBeForestalled)) {
        return refusal;
    }
    // Counted from now and not from the claimed time, which could hold the table for a day.
    const Millis countsAt = table.now + handicap;
    if (race && !race->firstDecides) {
        game.keepRaceOpenUntil(countsAt);
    } else if (race && !race->answers.empty() && race->answers.front().seat == seat) {
        game.keepRaceOpenUntil(countsAt + race->grace);
    }
    return {};
}

}  // namespace parlor
