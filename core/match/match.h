#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/match/player.h"
#include "core/table/game.h"

namespace parlor {

// A game with its players. It runs the bots and the clock; its owner says how much time has passed.
class Match {
public:
    Match(std::unique_ptr<Game> game, Players players);

    const Game& game() const { return *game_; }
    const Players& players() const { return players_; }
    const Player& player(Seat seat) const { return players_[static_cast<std::size_t>(seat)]; }
    Millis now() const { return game_->table().now; }
    bool over() const { return game_->table().result.has_value(); }
    // Since this object was made.
    int movesMade() const { return movesMade_; }

    Refusal play(Seat seat, Move move);
    void resetPin(Seat seat);

    // When the table next changes by itself: a bot moves, an alarm rings or a race is settled.
    std::optional<Millis> nextChange();
    // Runs the clock up to `time`, but stops after the first change. Returns whether there was one.
    bool runUntil(Millis time);

private:
    struct Plan {
        Move move;
        Millis due = 0;
    };
    struct BotSeat {
        View view;
        std::optional<Plan> plan{};
    };

    void plan();
    BotSeat* nextBot();
    std::optional<Millis> raceDecidedAt() const;

    std::unique_ptr<Game> game_;
    Players players_;
    std::vector<BotSeat> bots_;
    bool planned_ = false;
    int movesMade_ = 0;
};

}  // namespace parlor
