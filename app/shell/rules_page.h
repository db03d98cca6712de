#pragma once

#include "app/shell/row_model.h"
#include "core/table/game_info.h"

namespace parlor::app {

inline QByteArrayList rulesPageRoles() {
    return {"kind", "text", "faces"};
}

// A game's rules text, then its house rules as they are set. The text is one paragraph a line;
// "# " starts a heading, "[QS 4H] caption" shows cards, and "![name] caption" shows the drawing
// art/pictures/name.svg, whose name is then the row's only face.
RowModel::Rows rulesPage(const GameInfo& info, const HouseRules& rules);

// A rule's value as a player reads it: "On", "50", "Lowest club".
QString valueLabel(const RuleSpec& spec, int value);

}  // namespace parlor::app
