#include "core/games/search/search.h"

#include <map>

#include "core/games/search/hand_memory.h"
#include "tests/support/duplicate.h"
#include "tests/support/test_table.h"

namespace parlor {
namespace {

using namespace test;

// The world and the luck swamp what the options are worth, unless all options share them.
class NoisyChoice final : public Dilemma {
public:
    explicit NoisyChoice(std::vector<double> worths) : worths_(std::move(worths)) {}

    int options() const override { return static_cast<int>(worths_.size()); }
    void imagine(Random& random) override { world_ = random.below(1'000'000); }
    double playOut(int option, Random& random) const override {
        cancelled = ++playouts >= cancelAfter;
        return worths_[option] + world_ + random.below(1'000'000);
    }

    int cancelAfter = 1'000'000;
    mutable int playouts = 0;
    mutable std::atomic<bool> cancelled = false;

private:
    std::vector<double> worths_;
    int world_ = 0;
};

TEST(Search, FindsTheBestOptionWithinItsBudget) {
    NoisyChoice choice({3, 1, 4, 1, 5, 9, 2});
    Random random(1);
    EXPECT_EQ(search(choice, {.playouts = 1000}, random).option, 5);
    EXPECT_THAT(choice.playouts, ::testing::AllOf(::testing::Gt(990), ::testing::Le(1000)));
}

TEST(Search, GivesATieToTheEarliestOption) {
    NoisyChoice choice({1, 2, 2, 2});
    Random random(1);
    EXPECT_EQ(search(choice, {.playouts = 100}, random).option, 1);
}

TEST(Search, SpendsNothingOnASingleOption) {
    NoisyChoice choice({1});
    Random random(1);
    EXPECT_EQ(search(choice, {.playouts = 100}, random).worlds, 0);
}

TEST(Search, OnceCancelledFinishesOnlyTheWorldThatItIsIn) {
    NoisyChoice choice({1, 2, 4, 3});
    choice.cancelAfter = 10;
    Random random(1);
    EXPECT_EQ(search(choice, {100'000, &choice.cancelled}, random).option, 2);
    EXPECT_EQ(choice.playouts, 12);
}

TEST(Search, PrizesOnlyTheLowestOfFinalScores) {
    PerSeat<int> scores;
    scores[1] = 0;
    scores[2] = 30;
    EXPECT_EQ(worthOfScores(scores, {1, 2}, 0, 0, 100), 15 + 50);
    scores[0] = 1;
    EXPECT_EQ(worthOfScores(scores, {1, 2}, 0, 0, 100), 14);
    EXPECT_NEAR(worthOfScores(scores, {1, 2}, 0, 10, 100), 14 + 46, 1);
}

// How often each deal comes up in 6,000, written as the places' cards in order.
std::map<std::string, int> dealsOf(HiddenCards hidden, const std::string& unseen) {
    Random random(1);
    hidden.fill(cardsOf(unseen), random);
    std::map<std::string, int> counts;
    for (int deals = 0; deals < 6000; ++deals) {
        hidden.stir(random);
        Cards cards;
        for (const auto& place : hidden.places()) {
            cards.push(place.holder == kNobody ? Cards{} : Cards{place.card});
        }
        ++counts[toString(cards)];
    }
    return counts;
}

auto comesUp(const std::string& deal, int times) {
    return ::testing::Pair(
        deal, ::testing::AllOf(::testing::Gt(times - 250), ::testing::Lt(times + 250)));
}

Odds lacking(Suit suit) {
    Odds odds;
    odds.exclude(CardSet::of(suit));
    return odds;
}

TEST(HiddenCards, ComeUpInProportionToTheirOdds) {
    Odds odds = lacking(Suit::Spades);
    odds.scale(CardSet::of(Suit::Clubs), 300);
    HiddenCards hidden;
    hidden.add(0, 1, odds);
    EXPECT_THAT(dealsOf(hidden, "2C 2D 2S"), ElementsAre(comesUp("2C", 4500), comesUp("2D", 1500)));
}

TEST(HiddenCards, ReachDealsThatNoSwapLeadsTo) {
    HiddenCards hidden;
    for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts}) {
        hidden.add(static_cast<int>(suit), 1, lacking(suit));
    }
    EXPECT_THAT(dealsOf(hidden, "2C 2D 2H"),
                ElementsAre(comesUp("2D 2H 2C", 3000), comesUp("2H 2C 2D", 3000)));
}

TEST(HiddenCards, ForgetOddsThatCannotBeMet) {
    HiddenCards hidden;
    hidden.add(0, 1, lacking(Suit::Clubs));
    EXPECT_THAT(dealsOf(hidden, "2C"), ElementsAre(comesUp("2C", 6000)));
}

TEST(HiddenCards, KeepAHandFromTooManyOfARank) {
    HiddenCards hidden;
    hidden.add(0, 2);
    hidden.limitRanks(1, 1);
    EXPECT_THAT(dealsOf(hidden, "2C 2D 3C"),
                ElementsAre(comesUp("2C 3C", 1500), comesUp("2D 3C", 1500), comesUp("3C 2C", 1500),
                            comesUp("3C 2D", 1500)));
}

TEST(HandMemory, ALackDoesNotHoldForACardDrawnSince) {
    HandMemory hand;
    hand.gain(1);
    hand.lacks(CardSet::of(Suit::Clubs));
    hand.gain(1);
    HiddenCards hidden;
    hand.addTo(hidden, 0, 2);
    EXPECT_THAT(dealsOf(hidden, "2C 3C 2D"),
                ElementsAre(comesUp("2D 2C", 3000), comesUp("2D 3C", 3000)));
}

TEST(Duplicate, AnIntervalIsAboutTwoStandardErrors) {
    const Estimate estimate = Estimate::of({1, 3, 5, 7});
    EXPECT_EQ(estimate.mean, 4);
    EXPECT_NEAR(estimate.margin, 2.53, 0.01);
}

TEST(Duplicate, CancelsTheLuckOfTheCards) {
    // Nobody in Beggar My Neighbor has a choice, so no level can be ahead.
    const GameInfo& game = start("beggar-my-neighbor players=3").game().info();
    const auto edge =
        Duplicate{&game, game.defaultRules(), {Level::Medium, Level::Easy, Level::Easy}}.run(10, 1);
    EXPECT_EQ(edge->games, 30);
    EXPECT_NEAR(edge->wins.mean, 0, 1e-9);
    EXPECT_NEAR(edge->wins.margin, 0, 1e-9);
}

}  // namespace
}  // namespace parlor
