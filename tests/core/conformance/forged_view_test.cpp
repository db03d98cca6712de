#include "tests/core/conformance/random_play.h"
#include "tests/support/each_game.h"

namespace parlor::test {
namespace {

class ForgedView : public EachGame {};
INSTANTIATE_TEST_SUITE_P(Conformance, ForgedView, everyGame(), gameName);

void emptyAZone(View& view, Random& random) {
    if (!view.zones.empty()) {
        ZoneView& zone = view.zones[random.below(static_cast<int>(view.zones.size()))];
        zone = {zone.id};
    }
}

// One lie of a kind that is well formed, and so gets past a guest's reading of its messages.
void forge(View& view, const Game& game, const View& earlier, Random& random) {
    switch (random.below(6)) {
        case 0:
            return emptyAZone(view, random);
        case 1:
            view.turn = random.between(kNobody, view.players - 1);
            return;
        case 2:
            view.legal.push_back(wildMove(game, view.seat, random));
            return;
        case 3:
            view.legal = {{.verb = random.pick(view.info->verbs), .bare = true}};
            return;
        case 4:
            view.race = view.race ? std::nullopt : std::optional(Race{.waiting = view.everyone()});
            return;
        default:
            view.facts = earlier.facts;
    }
}

TEST_P(ForgedView, NoTrueViewIsTakenForOne) {
    forRandomPositions(info(), [](Game& game, Random& /*random*/) {
        for (Seat seat = kOnlooker; seat < game.table().players; ++seat) {
            ASSERT_TRUE(Game::isValidView(game.view(seat))) << "seat " << seat;
        }
    });
}

TEST_P(ForgedView, IsRefusedOrElseEveryLevelOfBotAnswersIt) {
    int refused = 0;
    View earlier;
    forRandomPositions(info(), [&](Game& game, Random& random) {
        const SeatSet movers = game.movers(game.table().everyone());
        View view = game.view(movers.empty() ? 0 : random.pick(movers.list()));
        if (earlier.players != view.players || earlier.eventCount > view.eventCount) {
            earlier = view;
        }
        forge(view, game, earlier, random);
        if (!Game::isValidView(view)) {
            ++refused;
            return;
        }
        for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Expert}) {
            ASSERT_NE(render(decide(view, level, 1, kBriefly).why), "");
        }
    });
    EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace parlor::test
