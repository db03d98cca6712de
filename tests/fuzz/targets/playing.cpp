#include "tests/fuzz/targets/playing.h"

#include "core/games/catalogue.h"

namespace parlor::fuzz {

const GameInfo& gameNumber(int number) {
    return *catalogue()[static_cast<std::size_t>(number) % catalogue().size()];
}

std::unique_ptr<Game> startGame(const GameInfo& info, int players) {
    return std::move(*Game::start(info, players, info.defaultRules(), Random(1)));
}

Step takeStep(Game& game) {
    for (Seat seat = 0; seat < game.table().players; ++seat) {
        if (const auto move = game.hint(seat, Level::Easy).move; move && !game.play(seat, *move)) {
            return {seat, toString(*move)};
        }
    }
    game.wait(kIdleStep);
    return {};
}

void readAloud(const View& view) {
    render(view.prompt);
    for (const Move& move : view.legal) {
        toString(move);
    }
    for (const Event& event : view.thisDeal()) {
        render(publicText(event, event.kind->sentence));
        render(publicText(event, event.kind->speech));
        event.hold();
    }
}

}  // namespace parlor::fuzz
