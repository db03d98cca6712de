#pragma once

#include "core/night/evening.h"
#include "core/night/roster.h"
#include "core/night/statistics.h"
#include "core/storage/settings.h"

// Play goes on while a file cannot be read: it starts from `base` and comes to `ours`. These make
// the same changes to `stored`, which is what the file turns out to hold.
namespace parlor {

Roster reconciled(const Roster& base, const Roster& ours, Roster stored);
Statistics reconciled(const Statistics& base, const Statistics& ours, Statistics stored);
Settings reconciled(const Settings& base, const Settings& ours, Settings stored);
Evening reconciled(const Evening& base, const Evening& ours, Evening stored);

}  // namespace parlor
