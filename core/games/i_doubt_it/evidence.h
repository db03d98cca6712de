#pragma once

#include "core/games/search/hidden_cards.h"
#include "core/table/view.h"

namespace parlor::i_doubt_it {

struct Evidence {
    // The other hands, and the pile, whose holder is the number of players. Cards that can still be
    // doubted count as their claimant's. A card that the seat has seen lies only where it could
    // have got to; claims, which may be lies, only make some cards likelier.
    HiddenCards hidden;
    // What the seat itself has put in the pile.
    RankCounts ownInPile;
};

Evidence evidenceIn(const View& view, Random& random);

}  // namespace parlor::i_doubt_it
