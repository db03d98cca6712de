#include "core/games/suit_of_armor/suit_of_armor.h"

#include "tests/support/game_queries.h"

namespace parlor::suit_of_armor {
namespace {

using namespace test;

// Seat 0 lacks one club, which the dealer holds.
TestTable oneShort(const std::string& rules = "") {
    return deal("suit-of-armor " + rules,
                {"2C 3C 4C 5C 6C 7C 2H", "2D 3D 4D 5D 6D 7D 3H", "8C 8D 2S 3S 4S 4H 5H"});
}

TEST(SuitOfArmor, TheDealerOpensByPuttingOneCardDownToTheLeft) {
    const auto table = start("suit-of-armor players=4");
    EXPECT_THAT(table.cards(), Each(7));
    EXPECT_THAT(table.toAct(), ElementsAre(3));
    table.play(3, table.legal(3).front());
    EXPECT_THAT(table.cards(), ElementsAre(7, 7, 7, 6));
    EXPECT_EQ(table.game().view(0).count(kWaiting(0)), 1);
}

TEST(SuitOfArmor, YouPutACardDownBeforeYouSeeTheOneWaiting) {
    const auto table = oneShort();
    table.play(2, "pass 2S");
    EXPECT_THAT(table.game().view(0)[kWaiting(0)], IsEmpty());
    EXPECT_THAT(table.refusal(0, "pass 2S"), HasSubstr("do not hold"));
    table.play(0, "pass 2H");
    EXPECT_EQ(table.hand(0), "2C 3C 4C 5C 6C 7C 2S");
    EXPECT_EQ(table.pile(kWaiting(1)), "2H");
}

TEST(SuitOfArmor, TheDealerClosesTheLapByPickingUpAndOpensTheNext) {
    const auto table = oneShort();
    table.playInTurn({"pass 2S", "pass 2H", "pass 3H"});
    EXPECT_THAT(table.cards(), Each(7));
    EXPECT_THAT(table.legal(2), Contains("pass 3H"));
    EXPECT_EQ(table.game().view(0).read<ArmorFacts>().lap, 2);
}

TEST(SuitOfArmor, TheFirstToHoldSevenOfASuitWinsAndTheCallIsMadeForThem) {
    const auto table = oneShort();
    table.playInTurn({"pass 8C", "pass 2H"});
    EXPECT_THAT(table.winners(), ElementsAre(0));
    const Event call = lastSeen(table, kOnlooker, "called");
    EXPECT_EQ(call.kind->speech, "Suit of Armor!");
    EXPECT_EQ(call.cards, cardsOf("2C 3C 4C 5C 6C 7C 8C"));
}

TEST(SuitOfArmor, TheDealerCanWinOnClosingButNotAheadOfThePlayerOnTheRight) {
    const std::vector<std::string> hands{"8D 2H 3H 4H 2S 3S 4S", "2D 3D 4D 5D 6D 7D 8C",
                                         "2C 3C 4C 5C 6C 7C 5H"};
    const auto alone = deal("suit-of-armor", hands);
    alone.playInTurn({"pass 5H", "pass 2H", "pass 8C"});
    EXPECT_THAT(alone.winners(), ElementsAre(2));
    const auto beaten = deal("suit-of-armor", hands);
    beaten.playInTurn({"pass 5H", "pass 8D", "pass 8C"});
    EXPECT_THAT(beaten.winners(), ElementsAre(1));
}

TEST(SuitOfArmor, ADealThatNobodyCouldWinIsRedoneUnseen) {
    for (int seed = 0; seed < 300; ++seed) {
        const auto table = start("suit-of-armor players=3 seed=" + std::to_string(seed));
        EXPECT_GE(longestLength(CardSet::all() - table.table()[kStock()].set()), 7);
        EXPECT_EQ(table.table().eventCount, 4);
    }
}

TEST(SuitOfArmor, ADealThatIsAlreadyWonIsRedone) {
    const auto won = [](const Cards& hand) { return longestLength(hand.set()) == 7; };
    int seed = 0;
    for (;; ++seed) {
        const Deal first =
            Table(info(), 7, info().defaultRules(), Random(seed)).shuffled(pack(), 7);
        if (std::any_of(first.hands.begin(), first.hands.end(), won)) {
            break;
        }
    }
    const auto table = start("suit-of-armor players=7 seed=" + std::to_string(seed));
    for (Seat seat = 0; seat < 7; ++seat) {
        EXPECT_FALSE(won(table.table()[kHand(seat)]));
    }
}

TEST(SuitOfArmor, AFixedDealThatWouldBeRedoneIsRefused) {
    const std::string game = "suit-of-armor players=3 ";
    EXPECT_THAT(refusalToStart(game + "hands=2C,3C,4C,5C,6C,7C,8C/2D/3D"), HasSubstr("already"));
    EXPECT_THAT(refusalToStart(game + "hands=2C,3C,4C,5C,6C,7C,8H/2D/3D"), HasSubstr("Nobody"));
    EXPECT_THAT(refusalToStart(game + "laps=0 hands=2C/2D/3D"), HasSubstr("Nobody"));
}

TEST(SuitOfArmor, AfterTheLastLapTheLongestSuitWinsAndEqualLengthsShare) {
    const auto table = oneShort("laps=2");
    table.playInTurn({"pass 2S", "pass 2H", "pass 3H", "pass 3S", "pass 2S"});
    EXPECT_FALSE(table.over());
    table.play(1, "pass 2H");
    EXPECT_THAT(table.winners(), ElementsAre(0, 1));
}

TEST(SuitOfArmor, ASaveWithTheCardWaitingAtTheWrongSeatIsRefused) {
    const auto table = oneShort();
    table.play(2, "pass 2S");
    EXPECT_FALSE(loadsAfter(table, [](State& state) { state.table.turn = 1; }));
}

TEST(SuitOfArmorBot, KeepsItsLongestSuitAndPassesFromItsShortest) {
    const auto table = deal(
        "suit-of-armor", {"2C 3C 4C 5C 6C 7C 2H", "2D 3D 4D 5D 6D 7D 3H", "8C 9C TC JC 3S 4S 5H"});
    EXPECT_EQ(table.hint(2), "pass 5H");
}

TEST(SuitOfArmorBot, HoardersOfOneSuitGiveWayButNotAllAtOnce) {
    int together = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const auto table =
            deal("suit-of-armor laps=0 seed=" + std::to_string(seed),
                 {"2C 3C 4C 5C 2D 2H 2S", "6C 7C 8C 9C 3D 3H 3S", "TC JC QC KC 4D 4H 4S"});
        SeatSet firstToGiveWay;
        for (int move = 0; move < 600 && !table.over(); ++move) {
            const Seat seat = table.table().turn;
            const std::string hint = table.hint(seat);
            if (hint.back() == 'C') {
                firstToGiveWay.insert(seat);
            }
            table.play(seat, hint);
            if (move % 3 == 2 && !firstToGiveWay.empty()) {
                break;
            }
        }
        EXPECT_FALSE(firstToGiveWay.empty()) << seed;
        together += firstToGiveWay.size() == 3 ? 1 : 0;
    }
    EXPECT_LT(together, 15);
}

TEST(SuitOfArmorBot, NeverDeadlocksWithoutALapLimit) {
    for (const Level level : {Level::Random, Level::Easy, Level::Medium}) {
        for (int players = 3; players <= 7; ++players) {
            Simulation simulation{&info(), info().defaultRules(),
                                  std::vector<Level>(players, level)};
            simulation.rules.set("laps", "0");
            const auto tally = simulation.run(200, Random(players));
            EXPECT_EQ(tally->finished, 200);
            EXPECT_LT(tally->moves / 200 / players, level == Level::Random ? 200 : 40)
                << players << " " << toString(level);
        }
    }
}

TEST(SuitOfArmorBot, MediumBeatsEasy) {
    EXPECT_GT(shareOfWins(info(), 3, Level::Medium, Level::Easy), 1.25);
    EXPECT_GT(shareOfWins(info(), 4, Level::Medium, Level::Easy, "", 1000), 1.1);
}

}  // namespace
}  // namespace parlor::suit_of_armor
