#pragma once

#include <QByteArray>
#include <QColor>
#include <QImage>
#include <QSize>
#include <QString>

namespace parlor::app {

// The SVG text of `resources/art/<name>.svg` with `currentColor` set to `ink`; empty if missing.
QByteArray loadDrawing(const QString& name, const QColor& ink = Qt::black);

QImage transparentImage(QSize size);

}  // namespace parlor::app
