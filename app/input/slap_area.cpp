#include "app/input/slap_area.h"

namespace parlor::app {
namespace {

// Milliseconds from the first finger of a hand to its last.
constexpr quint64 kOneHand = 120;

}  // namespace

SlapArea::SlapArea(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void SlapArea::follow(QPointerEvent* event) {
    event->accept();
    for (const QEventPoint& point : event->points()) {
        const bool sameHand = lastSlap_ && event->timestamp() - *lastSlap_ < kOneHand;
        if (point.state() == QEventPoint::Pressed && !sameHand) {
            lastSlap_ = event->timestamp();
            emit slapped(point.position());
        }
    }
}

}  // namespace parlor::app
