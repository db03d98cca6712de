#include "core/games/war/war.h"

#include <set>

#include "core/storage/save.h"
#include "tests/support/game_queries.h"

namespace parlor::war {
namespace {

using namespace test;

void bothFlip(const TestTable& table) {
    for (const Seat seat : table.toAct()) {
        table.play(seat, "flip");
    }
}

int battlesOf(const TestTable& table) {
    return table.game().view(kOnlooker).read<WarFacts>().chart.pickups;
}

TEST(War, EachGetsTwentySixFaceDownAndTheyFlipInAnyOrder) {
    const auto table = start("war players=2");
    EXPECT_THAT(table.cards(), Each(26));
    EXPECT_THAT(table.game().view(0)[kPile(0)], IsEmpty());
    table.play(1, "flip");
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    EXPECT_EQ(promptFor(table, kOnlooker), "Seat 0 to flip");
}

TEST(War, TheHigherRankTakesBothUnderItsPileWithAcesHigh) {
    const auto table = deal("war pickup=winner-first", {"KS 2C", "AH 3C"});
    bothFlip(table);
    EXPECT_EQ(table.pile(kPile(1)), "3C AH KS");
    bothFlip(table);
    EXPECT_THAT(table.winners(), ElementsAre(1));
    EXPECT_THAT(table.cards(), ElementsAre(0, 4));
}

TEST(War, OnATieEachLaysThreeFaceDownAndTurnsAFourth) {
    const auto table = deal("war pickup=winner-first", {"5S 2C 3C 4C KS 9C", "5H 2D 3D 4D QH 9D"});
    bothFlip(table);
    table.play(0, "flip");
    const View view = table.game().view(0);
    EXPECT_EQ(view.count(kFaceDown(0)), 3);
    EXPECT_THAT(view[kFaceDown(0)], IsEmpty());
    EXPECT_EQ(view[kFaceUp(0)], cardsOf("5S KS"));
    table.play(1, "flip");
    EXPECT_EQ(table.pile(kPile(0)), "9C 5S 2C 3C 4C KS 5H 2D 3D 4D QH");
    EXPECT_EQ(battlesOf(table), 1);
}

TEST(War, APlayerTooShortForAWarTurnsTheirLastCard) {
    const auto table =
        deal("war pickup=winner-first", {"5S 2C 3C 4C 7S 6C AS", "5H 2D 3D 4D 7H 6D 8D 9D KH TD"});
    bothFlip(table);
    bothFlip(table);
    bothFlip(table);
    EXPECT_EQ(table.pile(kPile(0)), "5S 2C 3C 4C 7S 6C AS 5H 2D 3D 4D 7H 6D 8D 9D KH");
}

TEST(War, APlayerWithNoCardLeftKeepsTheirLastWhileTheOtherLaysAFreshWar) {
    const auto table = deal("war", {"5S", "5H AD KD QD 4H 9D"});
    bothFlip(table);
    EXPECT_THAT(table.toAct(), ElementsAre(1));
    table.play(1, "flip");
    EXPECT_THAT(table.cards(), ElementsAre(6, 1));
}

TEST(War, ATieThatNeitherCanBreakIsADraw) {
    const auto table = deal("war", {"5S 9C", "5H 2D 9D"});
    bothFlip(table);
    bothFlip(table);
    EXPECT_THAT(table.winners(), IsEmpty());
}

TEST(War, WonCardsAreShuffledTogetherAndGoUnder) {
    std::set<std::string> piles;
    for (int seed = 0; seed < 20; ++seed) {
        const auto table = deal("war seed=" + std::to_string(seed), {"AS 2C", "KH 3C"});
        bothFlip(table);
        piles.insert(table.pile(kPile(0)));
    }
    EXPECT_THAT(piles, ElementsAre("2C AS KH", "2C KH AS"));
}

TEST(War, ABattleLimitCountsAWarWithItsBattleAndLevelIsADraw) {
    const auto table = deal("war battles=1", {"5S 2C 3C 4C 6S 9C", "5H 2D 3D 4D QH 9D"});
    bothFlip(table);
    EXPECT_FALSE(table.over());
    bothFlip(table);
    EXPECT_THAT(table.winners(), ElementsAre(1));

    const auto level = deal("war battles=2", {"AS 2C", "KH 3C"});
    bothFlip(level);
    bothFlip(level);
    EXPECT_THAT(level.winners(), IsEmpty());
}

// Checks the game against a plain list of every position, and says whether one repeated.
bool endsAtFirstRepeat(const TestTable& table) {
    std::set<std::string> seen;
    for (;; bothFlip(table)) {
        if (!table.table()[kFaceUp(0)].empty()) {
            if (table.over()) {
                return false;
            }
            continue;
        }
        std::string ranks = table.pile(kPile(0)) + "/" + table.pile(kPile(1));
        std::erase_if(ranks, [](char letter) { return parseSuit({&letter, 1}).has_value(); });
        const bool repeated = !seen.insert(ranks).second;
        if (repeated || table.over()) {
            EXPECT_EQ(table.over() && table.winners().empty(), repeated);
            return repeated;
        }
    }
}

TEST(War, WithAFixedPickupAPositionIsADrawExactlyWhenItFirstRepeats) {
    int draws = 0;
    for (int seed = 0; seed < 200; ++seed) {
        Cards cards = pack();
        Random(seed).shuffle(cards);
        std::vector<std::string> hands(2);
        for (int dealt = 0; dealt < 5 + seed % 8; ++dealt) {
            hands[dealt % 2] += (dealt < 2 ? "" : " ") + toString(cards[dealt]);
        }
        draws += endsAtFirstRepeat(deal("war pickup=winner-first", hands)) ? 1 : 0;
    }
    EXPECT_GT(draws, 10);
}

TEST(War, ARepeatJustInsideTheBattleLimitIsStillADraw) {
    const std::vector<std::string> hands{"6C 4C", "2C 5C 3C"};
    const auto open = deal("war pickup=winner-first", hands);
    ASSERT_TRUE(endsAtFirstRepeat(open));
    const std::string limit = std::to_string(battlesOf(open) + 1);
    EXPECT_TRUE(endsAtFirstRepeat(deal("war pickup=winner-first battles=" + limit, hands)));
}

TEST(War, TheChartCoversAnyGameInBoundedSpace) {
    auto table = start("war players=2");
    std::vector<int> held;
    for (int seed = 0; battlesOf(table) < 1000; ++seed) {
        table = start("war players=2 seed=" + std::to_string(seed));
        held = {26};
        while (!table.over()) {
            bothFlip(table);
            if (table.table()[kFaceUp(0)].empty()) {
                held.push_back(table.cards()[0]);
            }
        }
    }
    const auto chart = table.game().view(kOnlooker).read<WarFacts>().chart;
    ASSERT_GT(chart.stride, 2);
    ASSERT_EQ(chart.held.size(), 2 * (chart.pickups / chart.stride + 1));
    EXPECT_LE(chart.held.size(), 2 * flipping::Chart::kMostSamples);
    for (std::size_t sample = 0; sample < chart.held.size() / 2; ++sample) {
        EXPECT_EQ(chart.held[2 * sample], held[sample * chart.stride]);
    }
    EXPECT_LT(encodeSave(table.game(), playersOf("pp")).size(), 20'000);
}

TEST(War, ASaveThatSkipsAFlipOrHasABrokenChartIsRefused) {
    const auto table = start("war players=2");
    EXPECT_FALSE(loadsWithFact(table, "to_flip", std::vector<int>{0}));
    EXPECT_FALSE(loadsWithFact(table, "chart", std::vector<int>{26}));
}

TEST(War, AGameAverages282Battles) {
    constexpr int kGames = 10'000;
    double battles = 0;
    for (int seed = 0; seed < kGames; ++seed) {
        const TestTable table(
            std::move(*Game::start(info(), 2, info().defaultRules(), Random(seed))));
        const Move flip{.verb = &kFlip};
        for (Seat seat = 0; !table.over(); seat = 1 - seat) {
            if (table.game().canMove(seat)) {
                table.game().play(seat, flip);
            }
        }
        battles += battlesOf(table);
    }
    // Three standard errors.
    EXPECT_NEAR(battles / kGames, 282, 7);
}

}  // namespace
}  // namespace parlor::war
