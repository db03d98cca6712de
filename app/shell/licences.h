#pragma once

#include "app/models/row_model.h"

namespace parlor::app {

// The notices of Parlor, its libraries and its games: title, use, notice, and whether the notice is
// so long that it starts folded.
RowModel::Rows licences();

}  // namespace parlor::app
