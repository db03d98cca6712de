#pragma once

#include "core/games/search/hidden_cards.h"
#include "core/table/view.h"

namespace parlor::gap_eights {

// The other hands. Whoever paid for a gap held no card that was nearer to a row.
HiddenCards hiddenCardsIn(const View& view, Random& random);

}  // namespace parlor::gap_eights
