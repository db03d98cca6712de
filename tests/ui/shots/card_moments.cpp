#include "tests/ui/shots/camera.h"

namespace parlor::test {
namespace {

TEST(Shell, CardMomentsDoubting) {
    const auto game = start("i-doubt-it players=12 doubt-seconds=600");
    game.play(0, "claim " + toString(game.table()[kHand(0)].top()));
    game.wait(200'000);
    Phone phone;
    phone.resume(game.game(), crowdOf(game.game().info(), 12));
    phone.liftCurtain();
    phone.waitUntil([&] { return phone.table().clockRunning(); }, "the clock");
    phone.settle();
    shoot(phone, "i-doubt-it-doubting");
}

TEST(Shell, CardMomentsWar) {
    const auto game = deal("war", {"7S 2C 3C 4C AD 5C", "7H 2D 3D 4D KD 5D"});
    for (const Seat seat : {0, 1, 0}) {
        game.play(seat, "flip");
    }
    Phone phone;
    phone.resume(game.game(), tableOf(game.game().info(), 2));
    shoot(phone, "war-tie");
}

TEST(Shell, CardMomentsForfeits) {
    const auto game = start("gap-eights players=6");
    while (game.table().eventCount < 50 || game.legal(0).empty() ||
           game.legal(0).back() != "done") {
        game.playInTurn({game.hint(game.table().turn)});
    }
    Phone phone;
    phone.resume(game.game(), crowdOf(game.game().info(), 1));
    phone.tap("seat2");
    phone.tap("seat2");
    shoot(phone, "gap-eights-forfeits");
}

}  // namespace
}  // namespace parlor::test
