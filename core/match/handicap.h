#pragma once

#include "core/table/game.h"

namespace parlor {

// As Game::play(), but an answer to a race counts as `handicap` slower, and the race stays open
// for as long as a rival could still beat it.
Refusal playWithHandicap(Game& game, Seat seat, const Move& move, Millis handicap);

}  // namespace parlor
