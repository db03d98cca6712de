#pragma once

#include "app/models/row_model.h"
#include "core/night/statistics.h"

// One person's statistics in words and figures. PlayersPage names the roles.
namespace parlor::app {

RowModel::Rows totalsOf(const Career& career);
RowModel::Rows recordsOf(const Career& career);

}  // namespace parlor::app
