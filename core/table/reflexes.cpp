#include "core/table/reflexes.h"

#include <limits>

namespace parlor {
namespace {

constexpr int kLongestKept = std::numeric_limits<int>::max();

struct Reflexes {
    int quickest;
    int spread;
    int slipPercent;
};

constexpr Reflexes reflexesAt(Level level) {
    return level == Level::Random ? Reflexes{500, 500, 12}
           : level == Level::Easy ? Reflexes{450, 300, 8}
                                  : Reflexes{280, 170, 4};
}

}  // namespace

Millis humanReaction(Level level, Random& random) {
    const Reflexes reflexes = reflexesAt(level);
    Millis time = reflexes.quickest + random.below(reflexes.spread);
    time += random.below(reflexes.spread);
    return slips(level, random) ? time + random.between(200, 900) : time;
}

bool slips(Level level, Random& random) {
    return random.percent(reflexesAt(level).slipPercent);
}

Reactions::Reactions() {
    for (Seat seat = 0; seat < kMaxSeats; ++seat) {
        times_[seat] = kNoAnswer;
    }
}

Reactions::Reactions(const Race& race) : Reactions() {
    for (const auto& [seat, reaction] : race.answers) {
        times_[seat] = static_cast<int>(std::clamp<Millis>(reaction, 0, kLongestKept));
    }
}

void Reactions::visit(Fields& fields) {
    fields.perSeat("reactions", times_, kNoAnswer, kLongestKept);
}

}  // namespace parlor
