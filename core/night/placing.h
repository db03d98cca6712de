#pragma once

#include <vector>

#include "core/table/table.h"

// How the seats of a finished game compare, whatever the game.
namespace parlor {

// Whether this table keeps score, under its house rules.
bool isScored(const PublicState& table);

// Two for every seat that finished behind, and one for every other seat that finished level, so
// that all games give out the same total. Winners come first and losers last; the score, if one is
// kept, orders the rest.
std::vector<int> pointsFor(const PublicState& finished);

}  // namespace parlor
