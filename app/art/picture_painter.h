#pragma once

#include <QColor>
#include <QImage>
#include <QSize>
#include <QString>

namespace parlor::app {

// Centred in `size`. An unknown name gives a null image.
QImage paintIcon(const QString& name, const QColor& ink, QSize size);

// Cropped to fill `size`, with rounded top corners. An unknown game gives a null image.
QImage paintTile(const QString& gameId, QSize size);

// As wide as `width`, in the drawing's own proportions. An unknown name gives a null image.
QImage paintPicture(const QString& name, const QColor& ink, int width);

QImage paintLogo(QSize size);

}  // namespace parlor::app
