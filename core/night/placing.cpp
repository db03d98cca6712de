#include "core/night/placing.h"

#include <utility>

namespace parlor {
namespace {

// Lower is better.
std::pair<int, int> placeOf(const PublicState& finished, Seat seat) {
    if (finished.result->winners.contains(seat)) {
        return {-1, 0};
    }
    if (finished.result->losers.contains(seat)) {
        return {1, 0};
    }
    const int sign = finished.info->scoring == Scoring::HighestWins ? -1 : 1;
    return {0, isScored(finished) ? sign * finished.scores[seat] : 0};
}

}  // namespace

bool isScored(const PublicState& table) {
    return table.info->scoring != Scoring::None &&
           (table.info->scoredUnder == nullptr || table.info->scoredUnder(table.rules));
}

std::vector<int> pointsFor(const PublicState& finished) {
    std::vector<int> points;
    for (Seat seat = 0; seat < finished.players; ++seat) {
        const auto place = placeOf(finished, seat);
        const SeatSet behind =
            finished.seatsWhere([&](Seat other) { return placeOf(finished, other) > place; });
        const SeatSet level = finished.seatsWhere(
            [&](Seat other) { return other != seat && placeOf(finished, other) == place; });
        points.push_back(2 * behind.size() + level.size());
    }
    return points;
}

}  // namespace parlor
