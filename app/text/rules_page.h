#pragma once

#include "app/models/row_model.h"
#include "core/table/game_info.h"

namespace parlor::app {

inline QByteArrayList rulesPageRoles() {
    return {"kind", "text", "faces"};
}

// A game's rules text, then its house rules as they are set.
RowModel::Rows rulesPage(const GameInfo& info, const HouseRules& rules);

// A rule's value as a player reads it: "On", "50", "Lowest club".
QString valueLabel(const RuleSpec& spec, int value);

}  // namespace parlor::app
