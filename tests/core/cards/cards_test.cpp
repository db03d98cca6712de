#include <map>

#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

TEST(Card, EveryCardReadsBackFromItsNotation) {
    for (const Card card : CardSet::all()) {
        EXPECT_EQ(parseCard(toString(card)), card);
    }
    EXPECT_EQ(toString(Card(Rank::Ten, Suit::Hearts)), "TH");
}

TEST(Card, InputTakesLowerCaseTensAndSymbols) {
    for (const char* text : {"th", "10H", "10h", "T♥", "10♡", "t♥\uFE0F"}) {
        EXPECT_EQ(parseCard(text), Card(Rank::Ten, Suit::Hearts)) << text;
    }
}

TEST(Card, AnythingElseIsNoCard) {
    for (const char* text : {"", "Q", "10", "1S", "QX", "QSS", "SQ", "11H", "♠"}) {
        EXPECT_EQ(parseCard(text), std::nullopt) << text;
    }
}

TEST(CardSet, AboveAndBelowStayInTheSuit) {
    const Card queen(Rank::Queen, Suit::Hearts);
    EXPECT_EQ(toString(Cards(CardSet::above(queen))), "KH AH");
    EXPECT_EQ(CardSet::below(queen).size(), 10);
    EXPECT_EQ(CardSet::below(queen).first(), Card(Rank::Two, Suit::Hearts));
}

TEST(Cards, DuplicatesAreCounted) {
    EXPECT_TRUE(cardsOf("4H 5S 4H").containsAll(cardsOf("4H 4H")));
    EXPECT_FALSE(cardsOf("4H 5S").containsAll(cardsOf("4H 4H")));
}

// The reference implementation's first outputs from the state 1, 2, 3, 4.
TEST(Cards, ACopyOfAnySizeIsWhole) {
    Cards cards;
    Cards copy = pack(2).reversed();
    for (const Card card : pack(2)) {
        cards.push(card);
        copy = cards;
        ASSERT_EQ(toString(copy), toString(cards));
    }
}

TEST(Random, IsXoshiro256StarStar) {
    Random random(Random::State{1, 2, 3, 4});
    EXPECT_EQ(random.next(), 11520U);
    EXPECT_EQ(random.next(), 0U);
    EXPECT_EQ(random.next(), 1509978240U);
    EXPECT_EQ(random.next(), 1215971899390074240U);
}

TEST(Shuffle, IsPinnedForAFixedSeed) {
    Cards cards = pack();
    Random(2026).shuffle(cards);
    EXPECT_EQ(toString(cards),
              "6D 4D 6H AS TD 7H 5D 8H KD JD AC JS JH QH 2C JC 3C 6C 2H 8S KC KS 7C 8D 5S QD "
              "5C 9H 2S 9D TC 4C 4S AD 8C 9C 3H 7D 4H TH 2D QS QC 7S 9S TS KH AH 6S 3S 3D 5H");
}

template <class Counts>
double chiSquared(const Counts& counts, double expected) {
    double sum = 0;
    for (const auto& [outcome, count] : counts) {
        sum += (count - expected) * (count - expected) / expected;
    }
    return sum;
}

TEST(Shuffle, MakesEveryOrderOfFiveCardsEquallyOften) {
    Random random(7);
    std::map<std::string, int> orders;
    for (int round = 0; round < 60'000; ++round) {
        Cards cards = cardsOf("2C 3C 4C 5C 6C");
        random.shuffle(cards);
        ++orders[toString(cards)];
    }
    ASSERT_EQ(orders.size(), 120U);
    // The 99.9th percentile for 119 degrees of freedom.
    EXPECT_LT(chiSquared(orders, 500), 172.4);
}

TEST(Shuffle, PutsEveryCardInEveryPlaceEquallyOften) {
    Random random(8);
    std::map<int, int> placings;
    for (int round = 0; round < 10'400; ++round) {
        Cards cards = pack();
        random.shuffle(cards);
        for (int place = 0; place < kPackSize; ++place) {
            ++placings[place * kPackSize + cards[place].index()];
        }
    }
    ASSERT_EQ(placings.size(), 52U * 52U);
    // The 99.9th percentile for 51 x 51 degrees of freedom; permutations scale the sum by 52/51.
    EXPECT_LT(chiSquared(placings, 200) * 51 / 52, 2830);
}

}  // namespace
}  // namespace parlor::test
