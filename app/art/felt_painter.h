#pragma once

#include <QColor>
#include <QImage>
#include <QSize>

namespace parlor::app {

// Large sizes come back smaller, in the same proportions, for the scene to stretch.
QImage paintFelt(const QColor& centre, const QColor& edge, QSize size);

}  // namespace parlor::app
