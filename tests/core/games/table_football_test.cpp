#include "core/games/table_football/table_football.h"

#include <limits>

#include "core/match/match.h"
#include "core/match/simulation.h"
#include "tests/support/facts.h"

namespace parlor::table_football {
namespace {

using namespace test;

// From the restart line.
const std::string kScoringFlick = "flick 110.8 0 0";
const std::string kLongFlick = "flick 200 0 0";
const std::string kGoodKick = "kick 135 0 25";
const std::string kBadKick = "kick 135 30 25";

TestTable kickOff(const std::string& rules = "") {
    return start("table-football players=2 " + rules);
}

Pose ballFor(const TestTable& table, Seat seat) {
    return table.game().view(seat).read<FootballFacts>().ballSeenBy(seat);
}

TEST(TableFootball, AfterAShortFlickTheOpponentFlicksFromThere) {
    const auto table = kickOff();
    table.play(0, "flick 80 10 0");
    EXPECT_THAT(table.legal(1), ElementsAre("flick"));
    EXPECT_NEAR(ballFor(table, 1).y, 26.8, 0.1);
    EXPECT_NEAR(ballFor(table, 1).x, -4.8, 0.1);
}

std::vector<std::string_view> eventsAfter(const std::string& flick) {
    const auto table = kickOff();
    table.play(0, flick);
    std::vector<std::string_view> names;
    for (const Event& event : table.table().history) {
        names.push_back(event.kind->name);
    }
    return names;
}

TEST(TableFootball, ACloseCallGetsACloserLookWhicheverWayItGoes) {
    EXPECT_THAT(eventsAfter("flick 109.3 0 0"),
                ElementsAre("flicked", "looked-closely", "just-short"));
    EXPECT_THAT(eventsAfter("flick 110.2 0 0"),
                ElementsAre("flicked", "looked-closely", "touchdown"));
    EXPECT_THAT(eventsAfter("flick 80 0 0"), ElementsAre("flicked", "stopped-short"));
    EXPECT_THAT(eventsAfter(kLongFlick), ElementsAre("flicked", "off-end"));
}

TEST(TableFootball, ThePathRunsFromTheStrikeToTheRestInSmallSteps) {
    const auto table = kickOff();
    table.play(0, "flick 80 0 300");
    const auto path = factOf<std::vector<int>>(table, "path");
    EXPECT_THAT(std::vector(path.begin(), path.begin() + 4), ElementsAre(0, 6000, 0, 90'000));
    EXPECT_NEAR(path[5] - path[1], 80 * kFrameMillis, 30);
    EXPECT_EQ(path[path.size() - 3], factOf<int>(table, "y"));
    EXPECT_EQ(factOf<std::string>(table, "outcome"), "short");
}

TEST(TableFootball, ATouchdownScoresSixAndAKickForOneThenTheOtherRestarts) {
    const auto table = kickOff();
    table.play(0, kScoringFlick);
    EXPECT_THAT(table.legal(0), ElementsAre("kick"));
    table.play(0, kGoodKick);
    EXPECT_THAT(table.scores(), ElementsAre(7, 0));
    table.play(1, kScoringFlick);
    table.play(1, kBadKick);
    EXPECT_THAT(table.scores(), ElementsAre(7, 6));
    EXPECT_EQ(ballFor(table, 0).y, kRestartLine);
}

TEST(TableFootball, OffTheFarEndTheOpponentKicksForThree) {
    const auto table = kickOff();
    table.play(0, kLongFlick);
    table.play(1, kGoodKick);
    EXPECT_THAT(table.scores(), ElementsAre(0, 3));
    EXPECT_THAT(table.legal(0), ElementsAre("flick"));
}

TEST(TableFootball, OffASideTheOpponentFlicksFromWhereItLeft) {
    const auto table = kickOff();
    table.play(0, "flick 200 45 0");
    EXPECT_THAT(table.legal(1), ElementsAre("flick"));
    EXPECT_NEAR(ballFor(table, 0).x, 15, 0.11);
    EXPECT_NEAR(ballFor(table, 0).y, 21, 0.01);
}

TEST(TableFootball, OffTheFlickersOwnEndCountsAsOffASide) {
    const auto table = kickOff();
    table.play(0, "flick 200 180 0");
    EXPECT_THAT(table.legal(1), ElementsAre("flick"));
    EXPECT_NEAR(ballFor(table, 0).y, 0, 0.11);
}

TEST(TableFootball, AWinningTouchdownsKickIsStillTaken) {
    const auto table = kickOff("target=6");
    table.play(0, kScoringFlick);
    table.play(0, kGoodKick);
    EXPECT_THAT(table.winners(), ElementsAre(0));
}

TEST(TableFootball, ATouchdownsKickIsTakenAfterTheTimeLimitToo) {
    const auto table = kickOff("target=0 minutes=1");
    table.play(0, kScoringFlick);
    table.wait(60'000);
    table.play(0, kBadKick);
    EXPECT_THAT(table.winners(), ElementsAre(0));
}

TEST(TableFootball, TheLeaderWinsAtTheTimeLimit) {
    const auto table = kickOff("minutes=2");
    table.playInTurn({kLongFlick, kGoodKick});
    table.wait(119'999);
    EXPECT_FALSE(table.over());
    table.wait(1);
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(TableFootball, AFieldGoalLapsesAtTheLimitAndIfLevelTheNextScoreWins) {
    const auto table = kickOff("minutes=1");
    table.play(0, kLongFlick);
    table.wait(60'000);
    EXPECT_THAT(table.legal(0), ElementsAre("flick"));
    table.playInTurn({kLongFlick, kBadKick, kLongFlick, kGoodKick});
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(TableFootball, NeedsATargetOrATimeLimit) {
    EXPECT_THAT(refusalToStart("table-football players=2 target=0"), HasSubstr("time limit"));
}

TEST(TableFootball, NanInfiniteAndNegativeInputIsRefused) {
    const auto table = kickOff();
    for (const char* move : {"flick nan 0 0", "flick 80 inf 0", "flick -1 0 0", "kick 135 0 25"}) {
        EXPECT_NE(table.refusal(0, move), "") << move;
    }
    for (const double bad :
         {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()}) {
        EXPECT_NE(table.game().check(0, {.verb = &kFlick, .reals = {80, 0, bad}}), std::nullopt);
    }
    table.play(0, kLongFlick);
    EXPECT_THAT(table.refusal(1, "kick 135 0 -5"), HasSubstr("lift"));
}

TEST(TableFootball, HugeAndTinyShotsLeaveASoundGame) {
    const auto table = kickOff();
    table.playInTurn({"flick 1e300 0 -1e300", "kick 1e300 1e300 90", kLongFlick, "kick 0 0 0",
                      "flick 0 0 0", "flick 1e-300 1e300 1e300"});
    EXPECT_TRUE(withFacts(table, {}));
    EXPECT_FALSE(withFacts(table, {{"y", 61'000}}));
    EXPECT_FALSE(withFacts(table, {{"time-up", true}}));
}

// A person is taken to spend four seconds on a shot, besides watching it.
TEST(TableFootballBot, AGameToTwentyOneTakesAboutFiveMinutesAtAPersonsPace) {
    constexpr int kGames = 200;
    Millis total = 0;
    for (int seed = 0; seed < kGames; ++seed) {
        Match match(kickOff("seed=" + std::to_string(seed)).release(), playersOf("bb"));
        while (const auto due = match.nextChange()) {
            match.runUntil(*due);
        }
        total += 4000 * match.movesMade();
        for (const Event& event : match.game().table().history) {
            total += event.kind->lead + event.hold();
        }
    }
    RecordProperty("seconds", static_cast<int>(total / kGames / 1000));
    EXPECT_NEAR(static_cast<double>(total) / kGames / 60'000, 5, 0.75);
}

TEST(TableFootballBot, MediumBeatsEasy) {
    const Simulation games{&info(), info().defaultRules(), {Level::Easy, Level::Medium}};
    EXPECT_GT(games.run(200, Random(1))->wins[1], 125);
}

}  // namespace
}  // namespace parlor::table_football
