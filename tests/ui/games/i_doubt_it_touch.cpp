#include "core/games/i_doubt_it/i_doubt_it.h"
#include "tests/ui/harness/touch_play.h"

namespace parlor::i_doubt_it {
namespace {

using namespace test;

void makeMove(Phone& phone, Seat seat, const Move& move) {
    if (move.is(kClaim)) {
        choose(phone, move.cards);
        phone.tap("claim");
    } else if (move.is(kPass)) {
        phone.tap("pass");
    } else {
        // A bot's doubt may close the window before the finger lands.
        phone.settle();
        if (auto* button =
                phone.find(move.is(kDoubt) ? "doubt" + QString::number(seat) : "accept")) {
            phone.tap(Phone::centreOf(button));
        }
    }
}

const TouchPlay kTouch{"i-doubt-it", "doubt-seconds=0", &makeMove};

TEST(IDoubtItTable, CardsCanBeChosenFromBothEndsOfAHandOfFifty) {
    const Cards all = pack();
    Cards fifty = all;
    const std::string last = toString(fifty.pop());
    const std::string other = toString(fifty.pop());
    Phone phone;
    phone.resume(deal("i-doubt-it doubt-seconds=0", {toString(fifty), last, other}).game(),
                 playersOf("ppp"));
    phone.liftCurtain();
    choose(phone, cardsOf("AC KH 7D"));
    phone.tap("claim");
    EXPECT_EQ(toString(phone.truth().table()[kClaimed()].sorted()), "AC 7D KH");
}

TEST(IDoubtItTable, EveryOtherPersonGetsAButtonAndTheRevealIsSlow) {
    Phone phone(3);
    phone.resume(deal("i-doubt-it doubt-seconds=60", {"AC 9D 2C", "3C", "4C"}).game(),
                 playersOf("ppp"));
    phone.liftCurtain();
    choose(phone, cardsOf("AC 9D"));
    phone.tap("claim");
    phone.waitFor("doubt1");
    EXPECT_EQ(phone.table().viewer(), kOnlooker);
    EXPECT_EQ(phone.find("doubt0"), nullptr);
    const QQuickItem* clock = phone.waitFor("doubtClock");
    phone.waitUntil([&] { return clock->property("remaining").toInt() > 0; }, "the countdown");

    QList<int> revealed;
    QObject listener;
    QObject::connect(&phone.table(), &app::TableSession::countsChanged, &listener, [&] {
        revealed.append(phone.table().property("counts").toMap()["revealed/0"].toInt());
    });
    phone.tap("doubt2");
    phone.waitUntil([&] { return phone.showsText("BLUFF!"); }, "the verdict");
    EXPECT_EQ(revealed, (QList<int>{1, 2}));
}

TEST(IDoubtItTable, APlayStandsWhenTheWindowRunsOut) {
    const auto game = deal("i-doubt-it", {"AC 2C", "3C", "4C"});
    game.play(0, "claim 2C");
    Phone phone;
    phone.resume(game.game(), playersOf("bpp"));
    phone.waitUntil([&] { return phone.truth().table().turn == 1; }, "the window to close");
    EXPECT_EQ(phone.truth().table()[kPile()].size(), 1);
}

}  // namespace
}  // namespace parlor::i_doubt_it
