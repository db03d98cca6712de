#pragma once

#include <QVariantMap>

#include "app/models/row_model.h"
#include "core/table/player.h"
#include "core/table/view.h"

// Parts of a view as QML values.
namespace parlor::app {

QVariantMap factsOf(const View& view);
// A flag as a bool, a number as a number, and a choice by its name.
QVariantMap valuesOf(const HouseRules& rules);
// kind, seat, other, from, to, count, value, faces, suit, rank, word
QVariantMap detailsOf(const Event& event);

inline QByteArrayList logRoles() {
    return {"text", "colour"};
}
// The public sentences of the events numbered from `first` to before `end`, newest first.
RowModel::Rows logOf(const View& view, const Players& players, int first, int end);

// "Maya 241 ms, Sam 268 ms": the quickest few of the fact "reactions". Empty without it.
QString reactionsOf(const View& view, const Players& players);

// "Maya wins!", or "You win!" if she is alone at this device.
QString headlineOf(const Result& result, const Players& players, SeatSet here);

// "games/CrazyEightsTable.qml"
QString tableFileOf(const GameInfo& info);

}  // namespace parlor::app
