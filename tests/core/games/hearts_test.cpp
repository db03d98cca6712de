#include "core/games/hearts/hearts.h"

#include "core/match/simulation.h"
#include "core/storage/save.h"
#include "tests/support/test_table.h"

namespace parlor::hearts {
namespace {

using namespace test;

void passAny(const TestTable& table) {
    for (const Seat seat : table.table().everyone().list()) {
        table.play(seat, table.hint(seat));
    }
}

void finishDeal(const TestTable& table) {
    for (const int round = table.table().round(); table.table().round() == round;) {
        const Seat seat = table.toAct().front();
        table.play(seat, table.hint(seat));
    }
}

// Seat 0 holds the queen and every heart, and so must take them all.
TestTable moonShot(const std::string& rules) {
    auto table =
        deal("hearts passing=none " + rules, {"QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
                                              "2S 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC",
                                              "3S 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD"});
    finishDeal(table);
    return table;
}

TEST(Hearts, ThePackIsTrimmedToEqualHands) {
    const std::vector<std::string> dropped{"2C", "", "2C 2D", "2C 3C 2D 2S", "2C 3C 2D"};
    for (int players = 3; players <= 7; ++players) {
        const auto table = start("hearts players=" + std::to_string(players));
        EXPECT_EQ(toString(Cards(CardSet::all() - table.table().inPlay.set())),
                  dropped[players - 3]);
        EXPECT_THAT(table.cards(), Each(52 / players));
    }
    EXPECT_THAT(refusalToStart("hearts players=8"), HasSubstr("3 to 7"));
}

// The first trick holds the queen, the second the only heart, and the third nothing.
TestTable afterTheLastPoint(const std::string& rules) {
    auto table = deal("hearts passing=none " + rules, {"AS 2C 3D", "QS 5C 4D", "2S 9H 5D"});
    table.playInTurn({"play AS", "play QS", "play 2S", "play 2C", "play 5C", "play 9H"});
    return table;
}

TEST(Hearts, ADealIsPlayedOutUnlessTheHouseEndsItEarly) {
    EXPECT_THAT(afterTheLastPoint("").cards(), Each(1));

    const auto table = afterTheLastPoint("end-early=true");
    EXPECT_THAT(table.scores(), ElementsAre(13, 1, 0));
    EXPECT_THAT(table.cards(), Each(17));
    EXPECT_EQ(table.game().flaw(), std::nullopt);
}

TEST(Hearts, AGameThatEndsEarlySaysWhyAndSavesWithItsUnplayedCards) {
    const auto table = afterTheLastPoint("end-early=true deals=1");
    EXPECT_THAT(table.winners(), ElementsAre(2));
    const View view = table.game().view(1);
    EXPECT_EQ(view.history.rbegin()[2].kind->name, "all-taken");

    const auto saved = decodeSave(encodeSave(table.game(), numberedPlayers(3)));
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game->view(1), view);
    EXPECT_EQ(toString(view.hand()), "4D");
}

TEST(Hearts, PassedCardsArriveOnlyWhenEveryoneHasChosen) {
    const auto table = deal("hearts", {"2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S"});
    EXPECT_THAT(table.legal(1), ElementsAre("pass"));
    table.play(0, "pass 2C 3C 4C");
    table.play(2, "pass 2S 3S 4S");
    EXPECT_EQ(table.hand(1), "2D 3D 4D 5D");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
    table.play(1, "pass 2D 3D 4D");
    EXPECT_EQ(table.hand(1), "2C 3C 4C 5D");
    EXPECT_EQ(table.hand(0), "5C 2S 3S 4S");
}

TEST(Hearts, APassIsThreeDifferentCardsFromTheHand) {
    const auto table = deal("hearts", {"2C 3C 4C", "2D 3D 4D", "2S 3S 4S"});
    EXPECT_THAT(table.refusal(0, "pass 2C 3C"), HasSubstr("three"));
    EXPECT_THAT(table.refusal(0, "pass 2C 2C 3C"), HasSubstr("more often"));
    EXPECT_THAT(table.refusal(0, "pass 2C 3C 4D"), HasSubstr("do not hold"));
    EXPECT_THAT(table.refusal(0, "play 2C"), HasSubstr("passes"));
}

TEST(Hearts, RotatingPassesGoLeftRightAcrossWhereEvenThenKeep) {
    const auto takers = [](int players) {
        const auto table =
            start("hearts passing=rotate target=500 players=" + std::to_string(players));
        std::vector<Seat> seats;
        while (seats.size() < 5) {
            const Move move = table.parsed(table.hint(0));
            if (move.is(kPass)) {
                passAny(table);
            }
            const auto holds = [&](Seat seat) {
                return table.table()[kHand(seat)].contains(move.card());
            };
            seats.push_back(table.table().seatsWhere(holds).first());
            finishDeal(table);
            // On a keeping deal, bring the turn round to seat 0 so that it has a card to name.
            while (!table.game().canMove(0)) {
                table.playInTurn({table.hint(table.table().turn)});
            }
        }
        return seats;
    };
    EXPECT_THAT(takers(4), ElementsAre(1, 3, 2, 0, 1));
    EXPECT_THAT(takers(6), ElementsAre(1, 5, 3, 0, 1));
    EXPECT_THAT(takers(5), ElementsAre(1, 4, 0, 1, 4));
}

TEST(Hearts, TheSeatLeftOfTheDealerLeadsEachDeal) {
    const auto table = deal("hearts passing=none", {"2S", "AS", "2C"});
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    finishDeal(table);
    EXPECT_THAT(table.toAct(), ElementsAre(1));
    EXPECT_THAT(table.cards(), Each(17));
}

TEST(Hearts, YouMustFollowSuitAndMayOtherwisePlayAnything) {
    const auto table = deal("hearts passing=none", {"3C 4C", "5C QS", "4H KD"});
    table.play(0, "play 3C");
    EXPECT_EQ(table.refusal(1, "play QS"), "You still have clubs");
    table.play(1, "play 5C");
    EXPECT_THAT(table.legal(2), ElementsAre("play KD", "play 4H"));
}

TEST(Hearts, TheHighestOfTheLedSuitTakesTheTrickAndLeads) {
    const auto table = deal("hearts passing=none", {"KC 4C", "AC 5C", "AS KD"});
    table.playInTurn({"play KC", "play AC", "play AS"});
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(Hearts, AHeartMayBeLedOnceOneHasBeenPlayed) {
    const auto table = deal("hearts passing=none", {"AC 4C 2H", "5C 6C 7C", "3H KD QD"});
    EXPECT_THAT(table.refusal(0, "play 2H"), HasSubstr("not been broken"));
    table.playInTurn({"play AC", "play 5C", "play 3H"});
    EXPECT_THAT(table.legal(0), Contains("play 2H"));
}

TEST(Hearts, AHandOfNothingButHeartsMayLeadOne) {
    const auto table = deal("hearts passing=none", {"4H 5H", "2S 5D", "3S 6D"});
    EXPECT_THAT(table.legal(0), ElementsAre("play 4H", "play 5H"));
}

TEST(Hearts, TheQueenDoesNotBreakHearts) {
    const auto table = deal("hearts passing=none", {"AC 4C 2H", "5C 6C 7C", "QS KD QD"});
    table.playInTurn({"play AC", "play 5C", "play QS"});
    EXPECT_THAT(table.legal(0), ElementsAre("play 4C"));
}

TEST(Hearts, QueenMustBeLedWhenOnlyUnbrokenHeartsRemainBesideIt) {
    const auto table = deal("hearts passing=none", {"QS 4H", "2S 5D", "3S 6D"});
    EXPECT_THAT(table.legal(0), ElementsAre("play QS"));
}

TEST(Hearts, TotalsChangeOnlyWhenTheDealEnds) {
    const auto table = deal("hearts passing=none", {"AC 4C", "QS 5D", "4H 6D"});
    table.playInTurn({"play AC", "play QS", "play 4H"});
    EXPECT_THAT(table.scores(), Each(0));
    finishDeal(table);
    EXPECT_THAT(table.scores(), ElementsAre(14, 0, 0));
}

TEST(Hearts, TheMoonTakes26OffEvenBelowZero) {
    EXPECT_THAT(moonShot("").scores(), ElementsAre(-26, 0, 0));
}

TEST(Hearts, TheMoonCanAdd26ToEveryoneElse) {
    EXPECT_THAT(moonShot("moon=add").scores(), ElementsAre(0, 26, 26));
}

TEST(Hearts, ReachingTheTargetEndsTheGameForTheLowestTotal) {
    const auto table = moonShot("moon=add target=26");
    EXPECT_THAT(table.winners(), ElementsAre(0));
    EXPECT_THAT(table.losers(), IsEmpty());
    EXPECT_FALSE(moonShot("moon=add target=27").over());
}

TEST(Hearts, ATieForLowestBringsAnotherDeal) {
    const auto table = deal("hearts passing=none target=1", {"AC", "4H", "5D"});
    finishDeal(table);
    EXPECT_THAT(table.scores(), ElementsAre(1, 0, 0));
    EXPECT_FALSE(table.over());
}

TEST(Hearts, AFixedNumberOfDealsLetsATieShareTheWin) {
    const auto table = deal("hearts passing=none deals=1", {"AC", "4H", "5D"});
    finishDeal(table);
    EXPECT_THAT(table.winners(), ElementsAre(1, 2));
}

TEST(Hearts, WhoeverHoldsTheLowestClubAfterThePassMustLeadIt) {
    const auto table = deal("hearts lead=lowest-club", {"3C 9C 4D", "2D 3D 5C", "2S 3S 4S"});
    passAny(table);
    EXPECT_THAT(table.toAct(), ElementsAre(1));
    EXPECT_THAT(table.legal(1), ElementsAre("play 3C"));
}

TEST(Hearts, WithoutFirstTrickPointsOnlyAHandWithNothingElseMayPlayOne) {
    const auto table =
        deal("hearts passing=none first-trick-points=false", {"AC QS 3C", "4H 5D 6H", "5H 7H 8H"});
    EXPECT_THAT(table.legal(0), ElementsAre("play 3C", "play AC"));
    table.play(0, "play AC");
    EXPECT_THAT(table.legal(1), ElementsAre("play 5D"));
    table.playInTurn({"play 5D", "play 5H"});
    EXPECT_THAT(table.legal(0), Contains("play QS"));
}

TEST(Hearts, ADealThatCannotStartIsRefused) {
    EXPECT_THAT(refusalToStart("hearts players=3 hands=2C/3C/4C"), HasSubstr("passing=none"));
    EXPECT_THAT(refusalToStart("hearts players=3 passing=none hands=2C,5C/3C/4C"),
                HasSubstr("equal"));
}

TEST(HeartsBot, PassesAnUnguardedQueenAndKeepsLowSpades) {
    const auto table = deal("hearts", {"QS AS 2S AH 2D", "2C 3C 4C 5C 6C", "3D 4D 5D 6D 7D"});
    EXPECT_EQ(table.hint(0), "pass QS AS AH");
}

TEST(HeartsBot, DropsTheQueenUnderAHigherSpade) {
    const auto table = deal("hearts passing=none", {"KS 2D", "QS 3S", "4S 5S"});
    table.play(0, "play KS");
    EXPECT_EQ(table.hint(1), "play QS");
}

TEST(HeartsBot, ThrowsTheQueenWhenItCannotFollow) {
    const auto table = deal("hearts passing=none", {"KC 2D", "QS AH", "4S 5S"});
    table.play(0, "play KC");
    EXPECT_EQ(table.hint(1), "play QS");
}

TEST(HeartsBot, DucksAsHighAsItCanWhenPointsAreDown) {
    const auto table = deal("hearts passing=none", {"TC 2D 3D", "AH 4D 5D", "3C 9C KC"});
    table.playInTurn({"play TC", "play AH"});
    EXPECT_EQ(table.hint(2), "play 9C");
}

TEST(HeartsBot, EachLevelTakesFewerPointsThanTheOneBelow) {
    for (const auto& [better, worse] :
         {std::pair(Level::Medium, Level::Easy), std::pair(Level::Easy, Level::Random)}) {
        const auto tally =
            Simulation{&info(), info().defaultRules(), {better, worse, better, worse}}.run(
                400, Random(3));
        EXPECT_LT(5 * (tally->scores[0] + tally->scores[2]),
                  4 * (tally->scores[1] + tally->scores[3]))
            << toString(better);
    }
}

}  // namespace
}  // namespace parlor::hearts
