#pragma once

#include "core/match/evening.h"
#include "core/match/roster.h"
#include "core/match/settings.h"
#include "core/match/statistics.h"

// Play goes on while a file cannot be read: it starts from `base` and comes to `ours`. These make
// the same changes to `stored`, which is what the file turns out to hold.
namespace parlor {

Roster reconciled(const Roster& base, const Roster& ours, Roster stored);
Statistics reconciled(const Statistics& base, const Statistics& ours, Statistics stored);
Settings reconciled(const Settings& base, const Settings& ours, Settings stored);
Evening reconciled(const Evening& base, const Evening& ours, Evening stored);

}  // namespace parlor
