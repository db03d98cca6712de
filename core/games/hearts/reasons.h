#pragma once

#include "core/games/hearts/playout.h"
#include "core/table/view.h"

// Plain things that are true of a move and speak for it. Empty if there is none.
namespace parlor::hearts {

std::optional<Text> whyPass(CardSet passed, CardSet hand);
// `deal` is the public part of the view's deal.
std::optional<Text> whyPlay(Card card, const View& view, const Playout& deal);

}  // namespace parlor::hearts
