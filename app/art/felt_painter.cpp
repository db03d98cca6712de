#include "app/art/felt_painter.h"

#include <QPainter>
#include <QRadialGradient>
#include <QRandomGenerator>
#include <algorithm>
#include <cmath>

#include "app/art/drawing.h"

namespace parlor::app {
namespace {

constexpr int kLongestFeltSide = 1400;
constexpr int kGrainSide = 192;
constexpr quint32 kGrainSeed = 52;
constexpr int kLightestSpeck = 6;
constexpr int kDarkestSpeck = 14;
constexpr int kGradientSteps = 16;

// The specks are stronger than one step of an 8-bit gradient, so they also hide its bands.
QImage grain() {
    QImage image = transparentImage(QSize(kGrainSide, kGrainSide));
    QRandomGenerator random(kGrainSeed);
    for (int y = 0; y < kGrainSide; ++y) {
        for (int x = 0; x < kGrainSide; ++x) {
            const int speck = random.bounded(-kDarkestSpeck, kLightestSpeck + 1);
            const int light = std::max(speck, 0);
            image.setPixel(x, y, qRgba(light, light, light, std::abs(speck)));
        }
    }
    return image;
}

QColor mix(const QColor& from, const QColor& to, float amount) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QRadialGradient lamplight(const QColor& centre, const QColor& edge) {
    QRadialGradient gradient(QPointF(0.5, 0.46), 0.78);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    for (int step = 0; step <= kGradientSteps; ++step) {
        const float reach = static_cast<float>(step) / kGradientSteps;
        gradient.setColorAt(static_cast<double>(reach),
                            mix(centre, edge, reach * reach * (3 - 2 * reach)));
    }
    return gradient;
}

}  // namespace

QImage paintFelt(const QColor& centre, const QColor& edge, QSize size) {
    if (std::max(size.width(), size.height()) > kLongestFeltSide) {
        size = size.scaled(kLongestFeltSide, kLongestFeltSide, Qt::KeepAspectRatio)
                   .expandedTo(QSize(1, 1));
    }
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.fillRect(image.rect(), lamplight(centre, edge));
    painter.fillRect(image.rect(), QBrush(grain()));
    painter.end();
    return image;
}

}  // namespace parlor::app
