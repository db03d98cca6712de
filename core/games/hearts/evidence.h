#pragma once

#include "core/games/hearts/playout.h"
#include "core/games/search/hidden_cards.h"
#include "core/table/view.h"

// What a seat can tell about a deal of Hearts from its view.
namespace parlor::hearts {

// The deal so far, with no hand but the seat's own.
Playout publicPart(const View& view);

// The other hands. Voids and the cards that the seat passed are certain; what a rival chose to
// play only makes some cards likelier than others.
HiddenCards otherHands(const View& view, Random& random);

}  // namespace parlor::hearts
