#include "app/art/picture_painter.h"

#include <QPainter>
#include <QSvgRenderer>

#include "app/art/drawing.h"

namespace parlor::app {
namespace {

constexpr double kTileRadiusPerWidth = 0.08;

QImage paintCentred(const QByteArray& svg, QSize size, Qt::AspectRatioMode fit) {
    if (svg.isEmpty()) {
        return {};
    }
    QSvgRenderer drawing(svg);
    QImage image = transparentImage(size);
    QRectF box(QPointF(), drawing.viewBoxF().size().scaled(size, fit));
    box.moveCenter(QRectF(image.rect()).center());
    QPainter painter(&image);
    drawing.render(&painter, box);
    painter.end();
    return image;
}

}  // namespace

QImage paintIcon(const QString& name, const QColor& ink, QSize size) {
    return paintCentred(loadDrawing(QStringLiteral("icons/") + name, ink), size,
                        Qt::KeepAspectRatio);
}

QImage paintTile(const QString& gameId, QSize size) {
    const QImage picture = paintCentred(loadDrawing(QStringLiteral("tiles/") + gameId), size,
                                        Qt::KeepAspectRatioByExpanding);
    if (picture.isNull()) {
        return {};
    }
    // Filling a shape with the picture gives smooth corners; a clip path would leave them jagged.
    const double radius = kTileRadiusPerWidth * size.width();
    QImage image = transparentImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(QRectF(0, 0, size.width(), size.height() + radius), radius, radius);
    painter.end();
    return image;
}

QImage paintPicture(const QString& name, const QColor& ink, int width) {
    const QByteArray svg = loadDrawing(QStringLiteral("pictures/") + name, ink);
    if (svg.isEmpty()) {
        return {};
    }
    const QSizeF box = QSvgRenderer(svg).viewBoxF().size();
    const int height = std::max(1, qRound(width * box.height() / box.width()));
    return paintCentred(svg, {width, height}, Qt::IgnoreAspectRatio);
}

QImage paintLogo(QSize size) {
    return paintCentred(loadDrawing(QStringLiteral("logo")), size, Qt::KeepAspectRatio);
}

}  // namespace parlor::app
