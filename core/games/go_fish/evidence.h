#pragma once

#include "core/games/search/hidden_cards.h"
#include "core/table/view.h"

namespace parlor::go_fish {

// The other hands, and the stock, whose holder is the number of players. They agree with every
// question, answer, draw and book that the seat remembers.
HiddenCards hiddenCardsIn(const View& view, Random& random);

}  // namespace parlor::go_fish
