#include "core/table/bot.h"

#include <algorithm>

#include "core/table/view.h"
#include "core/table/words.h"

namespace parlor {
namespace {

// Inlined, a generator that is drawn on once works out only a quarter of its state.
inline Random generatorFor(const PublicState& table, Seat seat, std::uint64_t botSeed) {
    const auto moment = table.race ? 2 * table.race->cueEvent + 1 : 2 * table.eventCount;
    return Random(botSeed + static_cast<std::uint64_t>(moment) * kMaxSeats +
                  static_cast<std::uint64_t>(seat));
}

Decision guessing(const Move& move) {
    Decision decision;
    decision.move.emplace(move);
    decision.why.pattern = "It is a guess";
    return decision;
}

}  // namespace

Expected<Level> parseLevel(std::string_view text) {
    const auto* found = std::find(kLevelNames.begin(), kLevelNames.end(), lowerAscii(text));
    if (found == kLevelNames.end()) {
        return Text{.pattern = "\"{word}\" is not a level: random, easy, medium or expert",
                    .word = std::string(text)};
    }
    return static_cast<Level>(found - kLevelNames.begin());
}

Decision guess(const Moves& legal, const Cards& hand, const PublicState& table, Seat seat,
               std::uint64_t botSeed) {
    if (legal.front().bare) {
        Random random = generatorFor(table, seat, botSeed);
        return table.info->guessCards(hand.set(), random);
    }
    const int choice = generatorFor(table, seat, botSeed).below(static_cast<int>(legal.size()));
    return guessing(legal[static_cast<std::size_t>(choice)]);
}

Decision decide(const View& view, Level level, std::uint64_t botSeed, Effort effort) {
    if (view.legal.empty()) {
        return {.why = {view.result ? "The game is over" : "There is nothing to do but wait"}};
    }
    if (level == Level::Random && view.info->guessesEvenly) {
        return guess(view.legal, view.hand(), view, view.seat, botSeed);
    }
    Random random = generatorFor(view, view.seat, botSeed);
    const Expert& expert = view.info->expert;
    if (level != Level::Expert || expert.decide == nullptr) {
        return view.info->bot(view, level, random);
    }
    effort.playouts = effort.playouts > 0 ? effort.playouts : expert.usualPlayouts;
    return expert.decide(view, effort, random);
}

}  // namespace parlor
