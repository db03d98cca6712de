#include "core/table/bot.h"

#include <algorithm>

#include "core/table/view.h"
#include "core/table/words.h"

namespace parlor {
namespace {

Random generatorFor(const Standing& table, Seat seat, std::uint64_t botSeed) {
    const auto moment = table.race ? 2 * table.race->cueEvent + 1 : 2 * table.eventCount;
    return Random(botSeed + static_cast<std::uint64_t>(moment) * kMaxSeats +
                  static_cast<std::uint64_t>(seat));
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

bool canGuessAmong(const Moves& legal) {
    return !legal.empty() &&
           std::none_of(legal.begin(), legal.end(), [](const Move& move) { return move.bare; });
}

Decision guess(const Moves& legal, const Standing& table, Seat seat, std::uint64_t botSeed) {
    const int choice = generatorFor(table, seat, botSeed).below(static_cast<int>(legal.size()));
    return {.move = legal[static_cast<std::size_t>(choice)], .why = {"It is a guess"}};
}

Decision decide(const View& view, Level level, std::uint64_t botSeed, Effort effort) {
    if (view.legal.empty()) {
        return {.why = {view.result ? "The game is over" : "There is nothing to do but wait"}};
    }
    if (level == Level::Random && view.info->guessesEvenly && canGuessAmong(view.legal)) {
        return guess(view.legal, view, view.seat, botSeed);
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
