#include "app/art/drawing.h"

#include <QFile>

namespace parlor::app {

QByteArray loadDrawing(const QString& name, const QColor& ink) {
    QFile file(QStringLiteral(":/parlor/art/%1.svg").arg(name));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return file.readAll().replace("currentColor", ink.name().toLatin1());
}

QImage transparentImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

}  // namespace parlor::app
