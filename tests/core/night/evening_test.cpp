#include "core/night/evening.h"

#include <numeric>

#include "core/match/match.h"
#include "core/night/placing.h"
#include "tests/support/each_game.h"
#include "tests/support/endings.h"

namespace parlor::test {
namespace {

using Places = std::vector<Evening::Place>;

Evening eveningOf(std::initializer_list<const char*> games) {
    Evening evening{.players = numberedPlayers(3)};
    for (const char* game : games) {
        evening.rounds.push_back({.game = *findGame(game)});
    }
    return evening;
}

TEST(Points, ScoresOrderTheTableInTheGamesOwnDirection) {
    EXPECT_THAT(pointsFor(ended("hearts players=4", {.winners = {2}}, {40, 101, 12, 40})),
                ElementsAre(3, 0, 6, 3));
    EXPECT_THAT(pointsFor(ended("go-fish players=3", {.winners = {0}}, {7, 2, 4})),
                ElementsAre(4, 0, 2));
}

TEST(Points, WithoutScoresAllButTheWinnerOrTheLoserTie) {
    EXPECT_THAT(pointsFor(ended("i-doubt-it players=4", {.winners = {1}})),
                ElementsAre(2, 6, 2, 2));
    EXPECT_THAT(pointsFor(ended("old-maid players=4", {.losers = {1}})), ElementsAre(4, 0, 4, 4));
    EXPECT_THAT(pointsFor(ended("crazy-eights players=3 target=0", {.winners = {0}}, {0, 5, 50})),
                ElementsAre(4, 1, 1));
    EXPECT_THAT(pointsFor(ended("war players=2", {})), ElementsAre(1, 1));
}

TEST(Points, AWinnerComesFirstWhateverTheScore) {
    EXPECT_THAT(pointsFor(ended("go-fish players=3", {.winners = {1}}, {7, 2, 4})),
                ElementsAre(2, 4, 0));
}

class PointsOfAGame : public EachGame {};
INSTANTIATE_TEST_SUITE_P(Evening, PointsOfAGame, everyGame(), gameName);

TEST_P(PointsOfAGame, AddUpToTheSameAsAnyOthersAtThatTable) {
    const int size = info().usualPlayers;
    Match match(std::move(*Game::start(info(), size, info().defaultRules(), Random(1))),
                playersOf(std::string(size, 'b')));
    while (const auto due = match.nextChange()) {
        match.runUntil(*due);
    }
    const auto points = pointsFor(match.game().table());
    EXPECT_EQ(std::accumulate(points.begin(), points.end(), 0), size * (size - 1));
    for (const Seat winner : match.game().table().result->winners.list()) {
        EXPECT_EQ(points[winner], *std::max_element(points.begin(), points.end()));
    }
}

TEST(Evening, TheLeaderboardAddsUpAndThoseWhoAreLevelShareARank) {
    Evening evening = eveningOf({"hearts", "old-maid"});
    evening.noteDeal(7);
    ASSERT_TRUE(evening.score(ended("hearts players=3", {.winners = {2}}, {30, 100, 10}), 7));
    EXPECT_TRUE((evening.leaderboard() == Places{{2, 1, 4}, {0, 2, 2}, {1, 3, 0}}));
    EXPECT_FALSE(evening.over());
    evening.noteDeal(8);
    ASSERT_TRUE(evening.score(ended("old-maid players=3", {.losers = {0}}), 8));
    EXPECT_TRUE((evening.leaderboard() == Places{{2, 1, 7}, {1, 2, 3}, {0, 3, 2}}));
    EXPECT_TRUE(evening.over());

    evening.rounds[1].points = {4, 0, 2};
    EXPECT_TRUE((evening.leaderboard() == Places{{0, 1, 6}, {2, 1, 6}, {1, 3, 0}}));
    EXPECT_THAT(evening.leaders().list(), ElementsAre(0, 2));
}

TEST(Evening, OnlyTheGameThatWasDealtIsScoredAndOnlyOnce) {
    Evening evening = eveningOf({"hearts", "hearts"});
    const View finished = ended("hearts players=3", {.winners = {0}});
    EXPECT_FALSE(evening.score(finished, 7));
    evening.noteDeal(7);
    EXPECT_FALSE(evening.score(finished, 8));
    EXPECT_FALSE(evening.score(ended("pig players=3", {.losers = {0}}), 7));
    EXPECT_FALSE(evening.score(start("hearts players=3").table(), 7));
    EXPECT_TRUE(evening.score(finished, 7));
    EXPECT_FALSE(evening.score(finished, 7));
    EXPECT_EQ(evening.played(), 1);
}

TEST(Evening, SkippingAndEndingEarlyKeepThePointsSoFar) {
    Evening evening = eveningOf({"hearts", "pig", "old-maid", "go-fish"});
    evening.noteDeal(1);
    evening.score(ended("hearts players=3", {.winners = {1}}), 1);
    evening.skipNext();
    EXPECT_EQ(evening.next()->game->id, "old-maid");
    evening.cutShort();
    EXPECT_TRUE(evening.over());
    EXPECT_THAT(evening.leaders().list(), ElementsAre(1));
}

TEST(Evening, OffersJustTheGamesThatCanStartWithThatMany) {
    for (int size = 2; size <= kMaxSeats; ++size) {
        const auto offered = gamesFor(size);
        EXPECT_THAT(offered, Not(IsEmpty())) << size;
        for (const GameInfo* info : catalogue()) {
            EXPECT_EQ(std::count(offered.begin(), offered.end(), info) == 1,
                      !Game::checkSetUp(*info, size, info->defaultRules()))
                << info->id << size;
        }
    }
}

}  // namespace
}  // namespace parlor::test
