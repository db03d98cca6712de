#include "core/games/beggar_my_neighbor/beggar_my_neighbor.h"

#include <set>

#include "core/storage/save.h"
#include "core/table/words.h"
#include "tests/support/game_queries.h"

namespace parlor::beggar_my_neighbor {
namespace {

using namespace test;

BeggarFacts factsOf(const TestTable& table) {
    return table.game().view(kOnlooker).read<BeggarFacts>();
}

void flip(const TestTable& table, int times) {
    table.playInTurn(std::vector<std::string>(times, "flip"));
}

// Returns how many cards were turned.
int playOut(const TestTable& table) {
    int cards = 0;
    for (const Move move{.verb = &kFlip}; !table.over(); ++cards) {
        table.game().play(table.table().turn, move);
    }
    return cards;
}

// As the literature writes deals: top card first, and "-" for any 2 to 10.
TestTable published(std::string_view written) {
    Cards unused = pack();
    std::vector<std::string> hands;
    for (const auto letters : split(written, '/')) {
        Cards hand;
        for (const char letter : letters) {
            const auto rank = parseRank({&letter, 1});
            hand.push(*std::find_if(unused.begin(), unused.end(), [&](Card card) {
                return rank ? card.rank() == rank : demandOf(card) == 0;
            }));
            unused.remove(hand.top());
        }
        hands.push_back(toString(hand));
    }
    return deal("beggar-my-neighbor", hands);
}

TEST(BeggarMyNeighbor, AllTheCardsAreDealtAndTurnedInTurn) {
    EXPECT_THAT(start("beggar-my-neighbor players=5").cards(), ElementsAre(11, 11, 10, 10, 10));
    const auto table = deal("beggar-my-neighbor", {"2C 3C", "4C 5C", "6C 7C"});
    flip(table, 2);
    EXPECT_EQ(table.pile(kMiddle()), "4C 2C");
    EXPECT_THAT(table.toAct(), ElementsAre(2));
}

TEST(BeggarMyNeighbor, AJackQueenKingOrAceDemandsOneToFourCards) {
    int demanded = 0;
    for (const std::string court : {"JS", "QS", "KS", "AS"}) {
        const auto table = deal("beggar-my-neighbor", {court + " 9C", "2C 3C 4C 5C 6C"});
        flip(table, 1);
        EXPECT_EQ(factsOf(table).owed, ++demanded);
        flip(table, demanded);
        EXPECT_THAT(table.cards(), ElementsAre(2 + demanded, 5 - demanded));
    }
}

TEST(BeggarMyNeighbor, ThePileGoesUnderWithTheFirstCardPlayedOnTop) {
    const auto table = deal("beggar-my-neighbor", {"QS 9C", "2C 3C 4C"});
    flip(table, 2);
    EXPECT_EQ(promptFor(table, kOnlooker), "Seat 1 must pay 1 card");
    flip(table, 1);
    EXPECT_EQ(table.pile(kPile(0)), "9C QS 2C 3C");
    EXPECT_THAT(table.toAct(), ElementsAre(0));
}

TEST(BeggarMyNeighbor, ANewDebtGoesBackAndPlayResumesLeftOfWhoLaidTheLastCard) {
    const auto table = deal("beggar-my-neighbor", {"KS JS 9C", "JH 2C 3C", "4C 5C"});
    flip(table, 2);
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    flip(table, 2);
    EXPECT_EQ(table.pile(kPile(0)), "9C KS JH JS 2C");
    EXPECT_THAT(table.toAct(), ElementsAre(2));
}

TEST(BeggarMyNeighbor, OnwardEachDebtFallsToTheLeftAndTheTakerLeads) {
    const auto table = deal("beggar-my-neighbor debt=onward", {"KS 9C", "JH 2C", "4C 5C"});
    flip(table, 2);
    EXPECT_THAT(table.toAct(), ElementsAre(2));
    flip(table, 1);
    EXPECT_EQ(table.pile(kPile(1)), "2C KS JH 4C");
    EXPECT_THAT(table.toAct(), ElementsAre(1));
}

TEST(BeggarMyNeighbor, APayerWhoRunsOutIsOutAndThePileGoesToThePlayerOwed) {
    const auto table = deal("beggar-my-neighbor", {"AS 9C", "2C", "4C 5C"});
    flip(table, 2);
    EXPECT_THAT(table.cards(), ElementsAre(3, 0, 2));
    EXPECT_THAT(factsOf(table).out.list(), ElementsAre(1));
    EXPECT_THAT(table.toAct(), ElementsAre(2));
}

TEST(BeggarMyNeighbor, AnEmptyPileIsNotOutUntilItMustLayACard) {
    const auto table = deal("beggar-my-neighbor", {"JS", "2C 3C"});
    flip(table, 2);
    EXPECT_THAT(table.cards(), ElementsAre(2, 1));

    const auto owing = deal("beggar-my-neighbor", {"2C JS", "3C", "4C 5C"});
    flip(owing, 3);
    EXPECT_THAT(factsOf(owing).out.list(), IsEmpty());
    flip(owing, 1);
    EXPECT_THAT(owing.cards(), ElementsAre(4, 0, 1));
    EXPECT_THAT(factsOf(owing).out.list(), ElementsAre(1));
}

TEST(BeggarMyNeighbor, TheLastPlayerInTakesWhatIsLeftAndWins) {
    const auto table = deal("beggar-my-neighbor", {"2C", "3C"});
    flip(table, 2);
    EXPECT_THAT(table.winners(), ElementsAre(1));
    EXPECT_THAT(table.cards(), ElementsAre(0, 2));
}

TEST(BeggarMyNeighbor, PaulhusDealLasts4791CardsAnd670Tricks) {
    const auto table = published("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--");
    EXPECT_EQ(playOut(table), 4791);
    EXPECT_EQ(factsOf(table).chart.pickups, 670);
    EXPECT_THAT(table.winners(), ElementsAre(0));
}

TEST(BeggarMyNeighbor, NesslersDealLasts8344CardsAnd1164TricksAndItsSaveStaysSmall) {
    const auto table = published("---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---");
    EXPECT_EQ(playOut(table), 8344);
    EXPECT_EQ(factsOf(table).chart.pickups, 1164);
    EXPECT_THAT(table.winners(), ElementsAre(1));
    EXPECT_LT(encodeSave(table.game(), playersOf("pp")).size(), 20'000);
}

TEST(BeggarMyNeighbor, CasellasDealIsDrawnOnFirstClosingItsCycleOf62TricksEvenAcrossSaves) {
    auto table = published("---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA");
    std::vector<std::string> positions;
    while (!table.over()) {
        const Seat laidLast = table.table().turn;
        flip(table, 1);
        if (table.table()[kMiddle()].empty()) {
            // Who laid the last card decides who leads.
            positions.push_back(flipping::pilesAsText(table.table(), &demandOf) +
                                std::to_string(laidLast));
            table =
                TestTable(std::move(decodeSave(encodeSave(table.game(), playersOf("pp")))->game));
        }
    }
    EXPECT_THAT(table.winners(), IsEmpty());
    EXPECT_THAT(promptFor(table, kOnlooker), HasSubstr("came up before"));
    ASSERT_GT(positions.size(), 62);
    EXPECT_EQ(positions.back(), positions[positions.size() - 1 - 62]);
    EXPECT_EQ(std::set(positions.begin(), positions.end()).size(), positions.size() - 1);
}

TEST(BeggarMyNeighbor, ASaveWithADebtToNobodyIsRefused) {
    EXPECT_FALSE(loadsWithFact(start("beggar-my-neighbor players=3"), "owed", 2));
}

TEST(BeggarMyNeighbor, ATwoPlayerGameAverages255Cards) {
    constexpr int kGames = 20'000;
    double cards = 0;
    for (int seed = 0; seed < kGames; ++seed) {
        cards += playOut(
            TestTable(std::move(*Game::start(info(), 2, info().defaultRules(), Random(seed)))));
    }
    // Three standard errors.
    EXPECT_NEAR(cards / kGames, 254.8, 4.5);
}

}  // namespace
}  // namespace parlor::beggar_my_neighbor
