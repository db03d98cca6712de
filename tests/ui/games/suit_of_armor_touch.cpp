#include "tests/ui/harness/touch_play.h"

namespace parlor::suit_of_armor {
namespace {

using namespace test;

const TouchPlay kTouch{
    "suit-of-armor", "laps=6",
    [](Phone& phone, Seat /*seat*/, const Move& move) { flick(phone, move.card()); }};

TEST(SuitOfArmorTable, TheMeterFillsWithTheLongestSuitAndTheWinIsCalled) {
    const auto game = deal(
        "suit-of-armor", {"2S 3S 4S 5S 6S 7S 2D", "2H 3H 4H 2C 3C 4C 3D", "8S 5H 6H 5C 6C 4D 5D"});
    game.play(2, "pass 8S");
    Phone phone(3);
    phone.resume(game.game(), playersOf("pbb"));
    EXPECT_EQ(phone.waitFor("meter")->property("plates"), 6);
    EXPECT_TRUE(phone.card("waiting/0")->isVisible());
    flick(phone, *parseCard("2D"));
    phone.waitUntil([&] { return phone.showsText("Suit of Armor!"); }, "the call");
    EXPECT_EQ(phone.waitFor("meter")->property("plates"), 7);
}

TEST(SuitOfArmorTable, TheMeterIsEmptyBehindTheCurtain) {
    Phone phone;
    phone.resume(start("suit-of-armor players=3").game(), playersOf("ppp"));
    phone.liftCurtain();
    ASSERT_GT(phone.waitFor("meter")->property("plates").toInt(), 0);
    phone.setInForeground(false);
    EXPECT_EQ(phone.waitFor("meter")->property("plates"), 0);
}

}  // namespace
}  // namespace parlor::suit_of_armor
