#pragma once

#include <map>

#include "core/table/move.h"

namespace parlor {

// By seat, the moves that are kept back until "Go": see Match.
using Choices = std::map<Seat, Move>;

}  // namespace parlor
