#include "core/games/slapjack/slapjack.h"

#include "core/match/simulation.h"
#include "tests/support/facts.h"

namespace parlor::slapjack {
namespace {

using namespace test;

TEST(Slapjack, TheWholePackIsDealtFaceDown) {
    const auto table = start("slapjack players=3");
    EXPECT_THAT(table.cards(), ElementsAre(18, 17, 17));
    EXPECT_TRUE(table.game().view(0)[kPile(0)].empty());
    EXPECT_THAT(table.legal(0), ElementsAre("flip", "slap"));
}

TEST(Slapjack, TheQuickestSlapPutsThePileUnderAndPlayResumesOnItsLeft) {
    const auto table = deal("slapjack", {"2C 3C", "JS 4C", "5C"});
    table.playInTurn({"flip", "flip"});
    table.play(0, "slap @268");
    table.play(2, "slap @241");
    table.wait(999);
    EXPECT_EQ(table.pile(kMiddle()), "JS 2C");
    table.wait(1);
    EXPECT_EQ(table.pile(kPile(2)), "5C 2C JS");
    EXPECT_EQ(table.table().turn, 0);
    EXPECT_THAT(factOf<std::vector<int>>(table, "reactions"), ElementsAre(268, -1, 241));
}

TEST(Slapjack, AnExactTieGoesToTheFlippersLeft) {
    const auto table = deal("slapjack", {"JS 2C", "3C", "4C"});
    table.play(0, "flip");
    for (const Seat seat : {0, 2, 1}) {
        table.play(seat, "slap @300");
    }
    EXPECT_THAT(table.cards(), ElementsAre(1, 2, 1));
}

TEST(Slapjack, NobodyCanTurnACardOntoAJack) {
    const auto table = deal("slapjack", {"JS 2C", "3C"});
    table.play(0, "flip");
    table.wait(60'000);
    EXPECT_THAT(table.refusal(1, "flip"), HasSubstr("onto a jack"));
}

TEST(Slapjack, APlayerWithNoCardsIsSkippedButMaySlapBackIn) {
    const auto table = deal("slapjack", {"2C", "3C JS 4C", "5C 6C"});
    table.playInTurn({"flip", "flip", "flip"});
    table.play(1, "flip");
    table.play(0, "slap");
    table.wait(1000);
    EXPECT_THAT(table.cards(), ElementsAre(4, 1, 1));
}

TEST(Slapjack, MissingThatJackPutsThemOutAndTheLastPlayerInWins) {
    const auto table = deal("slapjack", {"2C", "JS 4C", "JH"});
    table.playInTurn({"flip", "flip"});
    table.play(1, "slap");
    table.wait(1000);
    EXPECT_THAT(table.toAct(), ElementsAre(1, 2));
    table.play(2, "flip");
    table.play(1, "slap @200");
    table.play(2, "slap @300");
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(Slapjack, EachWrongSlapLocksItsPlayerOutForASecondAndAHalf) {
    const auto table = deal("slapjack", {"2C 3C", "JS 4C", "5C"});
    table.play(0, "flip");
    table.play(0, "slap");
    table.wait(400);
    table.play(1, "slap");
    table.play(1, "flip");
    table.wait(1099);
    EXPECT_THAT(table.toAct(), ElementsAre(2));
    table.wait(1);
    EXPECT_THAT(table.toAct(), ElementsAre(0, 2));
    table.wait(399);
    EXPECT_THAT(table.refusal(1, "slap"), HasSubstr("wait"));
    table.wait(1);
    EXPECT_THAT(table.hint(1), "slap @1500");
}

TEST(Slapjack, ASlapAtAJackJustWonIsLateNeverFalse) {
    const auto table = deal("slapjack false-slap=pay", {"JS 2C", "3C"});
    table.play(0, "flip");
    table.play(0, "slap");
    table.wait(1000);
    table.play(1, "slap @1100");
    EXPECT_THAT(table.legal(1), ElementsAre("flip", "slap"));
    EXPECT_THAT(table.cards(), ElementsAre(2, 1));
}

TEST(Slapjack, PayingAlsoGivesACardToThePlayerOfTheTopCard) {
    const auto table = deal("slapjack false-slap=pay", {"2C JS", "3C", "4C"});
    table.play(0, "flip");
    table.play(1, "slap");
    table.play(0, "slap");
    EXPECT_EQ(table.pile(kPile(0)), "JS 3C");
    EXPECT_THAT(table.toAct(), ElementsAre(2));
    EXPECT_EQ(table.table().turn, 2);
}

TEST(Slapjack, AFixedDealWithoutAJackEndsDrawnAndOneWithoutARivalIsRefused) {
    const auto table = deal("slapjack", {"2C", "3C"});
    table.playInTurn({"flip", "flip"});
    EXPECT_THAT(table.winners(), IsEmpty());
    EXPECT_THAT(refusalToStart("slapjack players=2 hands=JS/"), HasSubstr("two players"));
}

TEST(Slapjack, ASaveWithALockoutThatNeverEndsIsRefused) {
    EXPECT_FALSE(withFacts(start("slapjack players=2"), {{"locked", std::vector{1}}}));
}

TEST(SlapjackBot, SometimesButSeldomMistakesAQueenForAJack) {
    int slips = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const auto table = deal("slapjack seed=" + std::to_string(seed), {"QS 2C", "JS"});
        table.play(0, "flip");
        slips += table.hint(0, Level::Easy) == "slap" ? 1 : 0;
    }
    EXPECT_GT(slips, 5);
    EXPECT_LT(slips, 50);
}

TEST(SlapjackBot, MediumBeatsEasy) {
    const Simulation games{&info(), info().defaultRules(), {Level::Easy, Level::Medium}};
    EXPECT_GT(games.run(100, Random(1))->wins[1], 90);
}

}  // namespace
}  // namespace parlor::slapjack
