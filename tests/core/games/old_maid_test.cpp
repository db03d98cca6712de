#include "core/games/old_maid/old_maid.h"

#include <set>

#include "tests/support/game_queries.h"

namespace parlor::old_maid {
namespace {

using namespace test;

TEST(OldMaid, ThreeQueensAreTakenOutAndTheRestIsDealt) {
    const auto table = start("old-maid players=12");
    EXPECT_EQ(table.table().inPlay.size(), 49);
    EXPECT_EQ(table.table().inPlay.among(CardSet::of(Rank::Queen)), cardsOf("QS"));
    EXPECT_EQ(table.pile(kStock()), "");
    EXPECT_THAT(refusalToStart("old-maid players=2 hands=QS,2C/QH,2D"), HasSubstr("only queen"));
}

TEST(OldMaid, TwoGoFromThreeOfAKindAndBothPairsFromFour) {
    const auto table = deal("old-maid", {"5C 5D 5H QS", "9C 9D 9H 9S 5S"});
    EXPECT_THAT(table.cards(), ElementsAre(2, 1));
    EXPECT_EQ(table.table()[kPairs()].size(), 6);
}

TEST(OldMaid, SeatOneTakesFirstAndThenOffersToTheLeft) {
    const auto table = deal("old-maid", {"2C 3C", "QS 4C 5C", "2D 3D 4D 5D"});
    EXPECT_THAT(table.legal(1), ElementsAre("take 0", "take 1"));
    EXPECT_THAT(table.refusal(1, "take 2"), HasSubstr("only 2 cards"));
    table.play(1, "take 1");
    EXPECT_THAT(table.toAct(), ElementsAre(2));
    EXPECT_EQ(table.legal(2).size(), 4);
}

TEST(OldMaid, OnlyTheTakerAndTheGiverSeeTheCard) {
    const auto table = deal("old-maid", {"QS", "2C", "2D"});
    table.play(1, "take 0");
    EXPECT_EQ(lastSeen(table, 0, "took").cards, cardsOf("QS"));
    EXPECT_EQ(lastSeen(table, 1, "took").cards, cardsOf("QS"));
    EXPECT_THAT(lastSeen(table, 2, "took").cards, IsEmpty());
    EXPECT_THAT(lastSeen(table, kOnlooker, "took").cards, IsEmpty());
}

TEST(OldMaid, IfThePlayerDueToOfferIsEmptyTheNextWithCardsOffers) {
    const auto table = deal("old-maid", {"2C", "2D", "3C QS", "3D"});
    table.play(1, "take 0");
    EXPECT_THAT(eventsSinceMoveOf(table, 1), ElementsAre("took", "paired", "safe", "safe"));
    EXPECT_EQ(table.game().view(0).read<MaidFacts>().giver, 2);
    EXPECT_THAT(table.toAct(), ElementsAre(3));
    EXPECT_THAT(deal("old-maid", {"2C 2D", "3C", "3D QS"}).toAct(), ElementsAre(2));
}

TEST(OldMaid, AnOfferedHandIsInRandomOrder) {
    std::set<std::string> taken;
    for (int seed = 0; seed < 40; ++seed) {
        const auto table = deal("old-maid seed=" + std::to_string(seed), {"2C 3C QS", "2D 3D"});
        table.play(1, "take 0");
        taken.insert(toString(lastSeen(table, 1, "took").cards));
    }
    EXPECT_THAT(taken, ElementsAre("2C", "3C", "QS"));
}

TEST(OldMaid, ACardJustTakenIsShuffledInBeforeItIsOffered) {
    int passedOn = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const auto table = deal("old-maid seed=" + std::to_string(seed), {"QS", "2C 3C", "2D 3D"});
        table.playInTurn({"take 0", "take 2"});
        passedOn += lastSeen(table, 2, "took").cards.contains(kMaid) ? 1 : 0;
    }
    EXPECT_NEAR(passedOn, 100, 30);
}

TEST(OldMaid, TheQueenIsUnveiledAndHerHolderLosesWithNoWinner) {
    const auto table = deal("old-maid", {"2C", "2D QS"});
    table.play(1, "take 0");
    EXPECT_THAT(table.losers(), ElementsAre(1));
    EXPECT_THAT(table.winners(), IsEmpty());
    EXPECT_THAT(table.cards(), ElementsAre(0, 1));
    EXPECT_EQ(lastSeen(table, kOnlooker, "unveiled").cards, cardsOf("QS"));
}

TEST(OldMaid, AFixedDealWithNoPairLeftEndsAsItStands) {
    EXPECT_THAT(deal("old-maid", {"2C", "3D QS"}).losers(), ElementsAre(1));
    EXPECT_THAT(deal("old-maid", {"2C", "3D"}).losers(), IsEmpty());
}

TEST(OldMaid, ASaveWithNobodyOfferingIsRefused) {
    EXPECT_FALSE(loadsWithFact(start("old-maid players=3"), "giver", kNobody));
}

TEST(OldMaidBot, TakesFromAnywhereInTheFan) {
    std::set<std::string> hints;
    for (int seed = 0; seed < 40; ++seed) {
        hints.insert(deal("old-maid seed=" + std::to_string(seed), {"2C 3C QS", "2D 3D"}).hint(1));
    }
    EXPECT_THAT(hints, ElementsAre("take 0", "take 1", "take 2"));
}

}  // namespace
}  // namespace parlor::old_maid
