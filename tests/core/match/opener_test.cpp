#include "core/match/match.h"
#include "core/storage/save.h"
#include "tests/support/each_game.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

class Opener : public EachGame {
protected:
    std::unique_ptr<Game> openedBy(Seat opener) const {
        const GameInfo& game = info();
        return std::move(
            *Game::start(game, game.usualPlayers, game.defaultRules(), Random(5), {}, opener));
    }
};
INSTANTIATE_TEST_SUITE_P(Match, Opener, everyGame(), gameName);

TEST_P(Opener, GetsTheCardsAndTheTurnThatSeatZeroWouldHave) {
    const auto usual = openedBy(0);
    const auto moved = openedBy(1);
    const Table& table = usual->table();
    for (Seat seat = 0; seat < table.players; ++seat) {
        EXPECT_EQ(moved->table().cardsHeld(table.left(seat)), table.cardsHeld(seat));
        EXPECT_EQ(moved->canMove(table.left(seat)), usual->canMove(seat));
    }
    EXPECT_EQ(moved->table().turn, table.turn == kNobody ? kNobody : table.left(table.turn));
}

TEST_P(Opener, IsSavedAndTheGamePlaysOut) {
    const Players bots = playersOf(std::string(info().usualPlayers, 'b'));
    Match match(openedBy(1), bots);
    for (int change = 0; match.runToNextChange(); ++change) {
        if (change % 25 == 0) {
            const auto saved = decodeSave(encodeSave(match.game(), bots));
            ASSERT_TRUE(saved) << saved.error().describe();
            ASSERT_EQ(saved->game->table().opener, 1);
        }
    }
    EXPECT_TRUE(match.over());
}

}  // namespace
}  // namespace parlor::test
