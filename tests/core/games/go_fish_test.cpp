#include "core/games/go_fish/go_fish.h"

#include "tests/support/game_queries.h"

namespace parlor::go_fish {
namespace {

using namespace test;

TEST(GoFish, TwoPlayersGetSevenCardsAndMoreGetFive) {
    EXPECT_THAT(start("go-fish players=2").cards(), Each(7));
    EXPECT_THAT(start("go-fish players=3").cards(), Each(5));
    EXPECT_EQ(start("go-fish players=8").table()[kStock()].size(), 12);
}

TEST(GoFish, YouAskAnotherPlayerForARankThatYouHold) {
    const auto table = deal("go-fish", {"7S 7H KC", "2C", "3C"}, "4C");
    EXPECT_THAT(table.legal(0), ElementsAre("ask 1 7", "ask 1 K", "ask 2 7", "ask 2 K"));
    EXPECT_THAT(table.refusal(0, "ask 1 2"), HasSubstr("only if you hold one"));
    EXPECT_THAT(table.refusal(0, "ask 0 7"), HasSubstr("another player"));
    EXPECT_THAT(table.legal(1), IsEmpty());
}

TEST(GoFish, TheyHandOverAllTheyHaveAndYouAskAgain) {
    const auto table = deal("go-fish", {"7S KC", "7H 7D 2C"}, "4C");
    table.play(0, "ask 1 7");
    EXPECT_EQ(table.hand(0), "KC 7D 7H 7S");
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    EXPECT_EQ(render(publicText(lastSeen(table, kOnlooker, "asked"), kAsked.speech)),
              "Seat 1, any sevens?");
}

TEST(GoFish, AMissDrawsOneSecretCardAndPassesTheTurnLeft) {
    const auto table = deal("go-fish", {"7S", "2C", "3C"}, "4C 5C");
    table.play(0, "ask 2 7");
    EXPECT_EQ(table.hand(0), "4C 7S");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
    EXPECT_THAT(eventsSinceMoveOf(table, 0), ElementsAre("asked", "denied", "fished"));
    EXPECT_THAT(lastSeen(table, 1, "fished").cards, IsEmpty());
}

TEST(GoFish, DrawingTheRankAskedForShowsItAndKeepsTheTurn) {
    const auto table = deal("go-fish", {"7S", "2C"}, "7H 5C");
    table.play(0, "ask 1 7");
    EXPECT_EQ(lastSeen(table, 1, "fished-wish").cards, cardsOf("7H"));
    EXPECT_THAT(table.toAct(), ElementsAre(0));
}

TEST(GoFish, ABookIsLaidAtOnceEvenFromTheDeal) {
    const auto table = deal("go-fish", {"7S 7H 7D KC", "9C 9D 9H 9S 2C"}, "7C 5C");
    EXPECT_THAT(table.scores(), ElementsAre(0, 1));
    table.play(0, "ask 1 K");
    EXPECT_THAT(table.scores(), ElementsAre(1, 1));
    EXPECT_EQ(table.pile(kBooks(0)), "7S 7H 7D 7C");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(GoFish, AnEmptyHandWinsEvenIfItWasAskedAway) {
    const auto table = deal("go-fish", {"7S 9C 9D 9H 9S", "7H"}, "5C");
    table.play(0, "ask 1 7");
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(GoFish, AnEmptyHandIsCheckedAfterBooksAndBeforeAnEmptyStock) {
    const auto table = deal("go-fish", {"7S 7H 7D", "9C 9D 9H 9S TC TD TH TS 2C"}, "7C");
    table.play(0, "ask 1 7");
    EXPECT_THAT(table.winners(), ElementsAre(0));
}

TEST(GoFish, TheAskerWinsIfOneMoveEmptiesBoth) {
    const auto table = deal("go-fish", {"7S 7H 7D", "7C", "2C"}, "5C");
    table.play(0, "ask 1 7");
    EXPECT_THAT(table.winners(), ElementsAre(0));
}

TEST(GoFish, WithTheStockGoneMostBooksWinAndEqualBooksShare) {
    const auto table = deal("go-fish", {"2C", "9C 9D 9H 9S 3C", "TC TD TH TS 4C"}, "5C");
    table.play(0, "ask 1 2");
    EXPECT_THAT(table.winners(), ElementsAre(1, 2));
}

TEST(GoFish, BooksMayBePairs) {
    const auto table = deal("go-fish book=2", {"7S 7H 7D KC", "9C 9D 9H 9S 7C 2C"}, "5C");
    EXPECT_THAT(table.scores(), ElementsAre(1, 2));
    table.play(0, "ask 1 7");
    EXPECT_THAT(table.scores(), ElementsAre(2, 2));
    EXPECT_THAT(refusalToStart("go-fish players=2 book=3"), HasSubstr("4|2"));
}

TEST(GoFish, PlayingForAllBooksEmptyHandsDrawAskerFirst) {
    const auto table =
        deal("go-fish end=all-books book=2", {"2C", "7S", "7C"}, "2D 3C 4C 5C 6C 8C");
    table.play(0, "ask 1 2");
    EXPECT_EQ(table.hand(0), "3C");
    table.playInTurn({"ask 1 3", "ask 2 7"});
    EXPECT_EQ(table.hand(1), "5C");
    EXPECT_EQ(table.hand(2), "6C");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(GoFish, PlayingForAllBooksAnEmptyHandSitsOutOnceTheStockIsGone) {
    const auto table = deal("go-fish end=all-books book=2", {"7C", "7S", "3C 4C", "3D 4D"});
    table.play(0, "ask 1 7");
    EXPECT_THAT(table.legal(2), ElementsAre("ask 3 3", "ask 3 4"));
    EXPECT_THAT(table.refusal(2, "ask 0 3"), HasSubstr("no cards"));
    table.playInTurn({"ask 3 3", "ask 3 4"});
    EXPECT_THAT(table.winners(), ElementsAre(2));
}

TEST(GoFish, AWholePackPlayedForAllBooksMakesThirteen) {
    Simulation simulation{
        &info(), info().defaultRules(), {Level::Random, Level::Easy, Level::Medium}};
    simulation.rules.set("end", "all-books");
    const auto books = simulation.run(200, Random(1))->scores;
    EXPECT_EQ(books[0] + books[1] + books[2], 13 * 200);
}

TEST(GoFish, AFixedDealThatCannotGoOnEndsAsItStands) {
    EXPECT_THAT(deal("go-fish", {"9C 9D 9H 9S 2C", "3C"}).winners(), ElementsAre(0));
    EXPECT_THAT(deal("go-fish end=all-books", {"2C", "3C"}).winners(), ElementsAre(0, 1));
    EXPECT_THAT(refusalToStart("go-fish players=2 hands=2C/ stock=3C"), HasSubstr("Every hand"));
}

TEST(GoFish, ASaveWhoseScoreIsNotItsBooksIsRefused) {
    EXPECT_FALSE(loadsAfter(start("go-fish players=3"), [](State& s) { s.table.scores[1] = 5; }));
}

// Seat 0 asks for sevens, and seat 2 can use that on its turn.
TestTable afterSevensWereAsked(int seed) {
    auto table = deal("go-fish seed=" + std::to_string(seed), {"7S 2C", "3C 4C", "7H 9C TC JC QC"},
                      "5D 6D 8D KD");
    table.playInTurn({"ask 1 7", "ask 0 3"});
    return table;
}

TEST(GoFishBot, MediumRemembersWhatWasAskedAndEasyOnlySometimes) {
    int easyRecalled = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const auto table = afterSevensWereAsked(seed);
        EXPECT_EQ(table.hint(2), "ask 0 7");
        easyRecalled += table.hint(2, Level::Easy) == "ask 0 7" ? 1 : 0;
    }
    EXPECT_GT(easyRecalled, 35);
    EXPECT_LT(easyRecalled, 75);
}

TEST(GoFishBot, DoesNotAskAPlayerWhoHasJustDeniedTheRank) {
    for (int seed = 0; seed < 20; ++seed) {
        const auto table = deal("go-fish seed=" + std::to_string(seed),
                                {"7S 7H", "3C 4C 5C 6C", "9C TC JC QC"}, "KD 2D 8D AD");
        table.playInTurn({"ask 1 7", "ask 0 3", "ask 0 9"});
        EXPECT_NE(table.hint(0), "ask 1 7");
    }
}

TEST(GoFishBot, MediumBeatsEasyWhoBeatsRandom) {
    EXPECT_GT(shareOfWins(info(), 4, Level::Medium, Level::Easy), 1.25);
    EXPECT_GT(shareOfWins(info(), 4, Level::Easy, Level::Random), 1.1);
}

}  // namespace
}  // namespace parlor::go_fish
