#include "core/games/gap_eights/gap_eights.h"

#include "tests/support/game_queries.h"

namespace parlor::gap_eights {
namespace {

using namespace test;

GapFacts factsOf(const TestTable& table) {
    return table.game().view(kOnlooker).read<GapFacts>();
}

TEST(GapEights, TheEightsStartFourRowsAndTheRestIsDealt) {
    const auto table = start("gap-eights players=5");
    EXPECT_THAT(table.cards(), ElementsAre(10, 10, 10, 9, 9));
    EXPECT_EQ(table.pile(rowOf(Suit::Hearts)), "8H");
    EXPECT_EQ(table.pile(kStock()), "");
    EXPECT_THAT(refusalToStart("gap-eights players=3 hands=8H/2C/3C"), HasSubstr("eights start"));
}

TEST(GapEights, IfYouHoldATouchingCardYouMustLayOne) {
    const auto table = deal("gap-eights", {"9H 7S TC", "2C", "3C"});
    EXPECT_THAT(table.legal(0), ElementsAre("play 9H", "play 7S"));
    EXPECT_THAT(table.refusal(0, "play TC"), HasSubstr("touches"));
    EXPECT_THAT(table.refusal(0, "done"), HasSubstr("Only a touching card"));
}

TEST(GapEights, YouHandOutUpToTheLengthOfTheRowToAnyoneAndThenSayDone) {
    const auto table = deal("gap-eights", {"9H 7S", "2C", "3C"});
    table.play(0, "play 9H");
    EXPECT_THAT(table.legal(0), ElementsAre("give 0 1", "give 0 2", "give 1 1", "give 1 2",
                                            "give 2 1", "give 2 2", "done"));
    EXPECT_THAT(table.refusal(0, "give 1 3"), HasSubstr("only 2 points"));
    table.playInTurn({"give 0 1", "give 2 1"});
    EXPECT_THAT(table.scores(), ElementsAre(1, 0, 1));
    EXPECT_THAT(table.legal(0), ElementsAre("done"));
    table.play(0, "done");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(GapEights, YouMayHandOutNone) {
    const auto table = deal("gap-eights", {"9H", "7H", "3C"});
    table.playInTurn({"play 9H", "done", "play 7H"});
    EXPECT_THAT(table.scores(), Each(0));
    EXPECT_EQ(factsOf(table).toGive, 3);
}

TEST(GapEights, OtherwiseYouLayANearestCardAndPayForTheGapCountingBothEnds) {
    const auto table = deal("gap-eights", {"TH 6S JC", "2C", "3C"});
    EXPECT_THAT(table.legal(0), ElementsAre("play TH", "play 6S"));
    EXPECT_THAT(table.refusal(0, "play JC"), HasSubstr("smaller gap"));
    table.play(0, "play TH");
    EXPECT_THAT(table.scores(), ElementsAre(3, 0, 0));
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(GapEights, AcesAreLowAndDoNotTouchKings) {
    const auto table = deal("gap-eights", {"KH", "AH", "2H 2C"});
    table.playInTurn({"play KH", "play AH"});
    EXPECT_THAT(table.scores(), ElementsAre(6, 8, 0));
    EXPECT_THAT(table.legal(2), ElementsAre("play 2H"));
}

TEST(GapEights, ACardLaidAcrossAGapCanBeTouchedAndEveryCostIsPublic) {
    const auto table = deal("gap-eights", {"QH", "KH", "2C"});
    table.play(0, "play QH");
    std::vector<int> costs;
    for (const Card card : cardsOf("6H 7H 8H 9H TH JH QH KH")) {
        costs.push_back(factsOf(table).cost(card));
    }
    EXPECT_THAT(costs, ElementsAre(3, 0, kLaid, 0, 3, 0, kLaid, 0));
    table.play(1, "play KH");
    EXPECT_EQ(factsOf(table).toGive, 3);
}

TEST(GapEights, EmptyHandsAreSkippedAndFewestForfeitsWin) {
    const auto table = deal("gap-eights deals=1", {"TH TS 9S", "TC", "TD"});
    table.playInTurn({"play 9S", "done", "play TC", "play TD", "play TS", "done"});
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    table.play(0, "play TH");
    EXPECT_THAT(table.winners(), ElementsAre(0, 1, 2));

    const auto last = deal("gap-eights deals=1", {"TH", "TC", "9D"});
    last.playInTurn({"play TH", "play TC", "play 9D", "give 0 2"});
    EXPECT_FALSE(last.over());
    last.play(2, "done");
    EXPECT_THAT(last.winners(), ElementsAre(2));
}

TEST(GapEights, AGameIsOneDealPerPlayerAndAllButTheLastArePlayedOut) {
    const auto table = start("gap-eights players=4");
    std::vector<Seat> laidLast;
    while (!table.over()) {
        const Seat seat = table.table().turn;
        const std::string move = table.legal(seat).back();
        if (table.cards() == std::vector(4, 0)) {
            EXPECT_EQ(factsOf(table).toGive, 13);
            laidLast.push_back(seat);
        }
        table.play(seat, move);
    }
    EXPECT_THAT(laidLast, ElementsAre(3, 0, 1));
    EXPECT_EQ(table.table().sheet.size(), 4);
}

TEST(GapEights, TheLastDealStopsOnceACompleteRowsForfeitsAreHandedOut) {
    for (const int deals : {1, 2}) {
        const auto table = deal("gap-eights deals=" + std::to_string(deals),
                                {"9H QH 6H 3H 2C", "TH KH 5H 2H 3C", "JH 7H 4H AH 4C"});
        for (const std::string rank : {"9", "T", "J", "Q", "K", "7", "6", "5", "4", "3", "2"}) {
            table.playInTurn({"play " + rank + "H", "done"});
        }
        table.playInTurn({"play AH", "give 0 12", "give 1 1"});
        EXPECT_FALSE(table.over());
        table.play(2, "done");
        EXPECT_EQ(table.over(), deals == 1);
        EXPECT_THAT(table.scores(), ElementsAre(12, 1, 0));
        EXPECT_THAT(table.cards(), Each(1));
    }
}

TEST(GapEights, NoSeatWinsHalfAsMuchAgainAsItsShare) {
    for (int players = info().minPlayers; players <= info().maxPlayers; ++players) {
        EXPECT_LE(largestSeatShares(info(), players, 150 * players).ofWins, 1.5)
            << players << " players";
    }
}

TEST(GapEights, SipsChangeOnlyTheWord) {
    const auto table = deal("gap-eights forfeits=sips", {"TH", "2C", "3C"});
    EXPECT_EQ(promptFor(table, 0), "Your turn: the gap costs 3 sips");
    table.play(0, "play TH");
    EXPECT_THAT(table.scores(), ElementsAre(3, 0, 0));
}

TEST(GapEights, ASaveWhoseCostsDoNotMatchItsRowsIsRefused) {
    EXPECT_FALSE(loadsWithFact(start("gap-eights players=3"), "costs", std::vector<int>{0}));
}

TEST(GapEightsBot, OpensTheWayToItsOwnCards) {
    EXPECT_EQ(deal("gap-eights", {"9C 9H TH", "2C", "3C"}).hint(0), "play 9H");
}

TEST(GapEightsBot, GivesEverythingToTheRivalWhoIsLeading) {
    const auto table = deal("gap-eights", {"TH 2C", "9H 3C", "4C"});
    table.playInTurn({"play TH", "play 9H"});
    EXPECT_EQ(table.hint(1), "give 2 3");
    table.play(1, "give 2 3");
    EXPECT_EQ(table.hint(1), "done");
}

TEST(GapEightsBot, MediumBeatsEasyWhoBeatsRandom) {
    EXPECT_GT(shareOfWins(info(), 4, Level::Medium, Level::Easy, "", 100), 1.3);
    EXPECT_GT(shareOfWins(info(), 4, Level::Easy, Level::Random, "", 100), 1.3);
}

}  // namespace
}  // namespace parlor::gap_eights
