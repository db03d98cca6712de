#pragma once

#include <QPointF>
#include <vector>

namespace parlor::app {

// In card units, measured from the middle of the card.
struct PipLayout {
    double pipSize = 0;
    std::vector<QPointF> centres;
};

// The traditional arrangement of 2 to 10 pips, kept in the strip between the corner indices.
PipLayout pipLayout(int count);

}  // namespace parlor::app
