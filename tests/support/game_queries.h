#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/match/simulation.h"
#include "tests/support/test_table.h"

// Questions that tests of several games ask of a table.
namespace parlor::test {

// The names of the events since `seat` began its last move.
inline std::vector<std::string> eventsSinceMoveOf(const TestTable& table, Seat seat) {
    const View view = table.game().view(kOnlooker);
    std::vector<std::string> names;
    for (const Event& event : view.since(view.movedAt[seat])) {
        names.emplace_back(event.kind->name);
    }
    return names;
}

// The latest event called `name`, as `viewer` saw it.
inline Event lastSeen(const TestTable& table, Seat viewer, std::string_view name) {
    const View view = table.game().view(viewer);
    const auto found = std::find_if(view.history.rbegin(), view.history.rend(),
                                    [&](const Event& event) { return event.kind->name == name; });
    if (found == view.history.rend()) {
        throw std::runtime_error("no event " + std::string(name));
    }
    return *found;
}

inline std::string promptFor(const TestTable& table, Seat viewer) {
    return render(table.game().view(viewer).prompt);
}

// Whether the game would load after `tamper` has changed its state.
inline bool loadsAfter(const TestTable& table, const std::function<void(State&)>& tamper) {
    State state = table.game().state();
    tamper(state);
    return static_cast<bool>(Game::restore(state));
}

inline bool loadsWithFact(const TestTable& table, std::string_view name, const Fact::Value& value) {
    return loadsAfter(table, [&](State& state) {
        for (Fact& fact : state.facts) {
            fact.value = fact.name == name ? value : fact.value;
        }
    });
}

// How often one `level` bot wins among `rivals`, where 1 is an even share. It tries every seat.
inline double shareOfWins(const GameInfo& info, int players, Level level, Level rivals,
                          const std::string& rules = "", int gamesPerSeat = 300) {
    int own = 0;
    int all = 0;
    for (Seat seat = 0; seat < players; ++seat) {
        Simulation simulation{&info, info.defaultRules(), std::vector<Level>(players, rivals)};
        EXPECT_EQ(simulation.rules.setAll(rules), std::nullopt);
        simulation.levels[seat] = level;
        const auto tally = simulation.run(gamesPerSeat, Random(seat));
        own += tally->wins[seat];
        for (const int wins : tally->wins.first(players)) {
            all += wins;
        }
    }
    return 1.0 * own * players / all;
}

// 1 is an even share, and 0 means that the game has no such result.
struct SeatShares {
    double ofWins = 0;
    double ofLosses = 0;
};

// The most that any one seat takes among medium bots.
inline SeatShares largestSeatShares(const GameInfo& info, int players, int games) {
    const Simulation simulation{&info, info.defaultRules(), std::vector(players, Level::Medium)};
    const auto tally = simulation.run(games, Random(players));
    const auto largest = [&](const std::vector<int>& counts) {
        const int all = std::max(1, std::accumulate(counts.begin(), counts.end(), 0));
        return 1.0 * *std::max_element(counts.begin(), counts.end()) * players / all;
    };
    return {largest(tally->wins.first(players)), largest(tally->losses.first(players))};
}

}  // namespace parlor::test
