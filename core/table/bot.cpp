#include "core/table/bot.h"

#include <algorithm>

#include "core/table/view.h"
#include "core/table/words.h"

namespace parlor {

Expected<Level> parseLevel(std::string_view text) {
    const auto* found = std::find(kLevelNames.begin(), kLevelNames.end(), lowerAscii(text));
    if (found == kLevelNames.end()) {
        return Text{.pattern = "\"{word}\" is not a level: random, easy, medium or expert",
                    .word = std::string(text)};
    }
    return static_cast<Level>(found - kLevelNames.begin());
}

Decision decide(const View& view, Level level, std::uint64_t botSeed) {
    if (view.legal.empty()) {
        return {.why = {view.result ? "The game is over" : "There is nothing to do but wait"}};
    }
    const auto moment = view.race ? 2 * view.race->cueEvent + 1 : 2 * view.eventCount;
    Random random(botSeed + static_cast<std::uint64_t>(moment) * kMaxSeats +
                  static_cast<std::uint64_t>(view.seat));
    return view.info->bot(view, level, random);
}

}  // namespace parlor
