#include <QTest>

#include "app/input/reach.h"
#include "app/input/tap_guard.h"
#include "tests/ui/harness/phone.h"

// The phone's touch screen.
namespace parlor::test {
namespace {

QPointingDevice* touchScreen() {
    static QPointingDevice* const kScreen = QTest::createTouchDevice();
    return kScreen;
}

// The touch screen's clock has a zero of its own, as a real one has.
double& touchZero() {
    static double zero = app::InputClock::now() - 5000;
    return zero;
}

void scrollTo(QQuickItem* item) {
    for (QQuickItem* at = item->parentItem(); at != nullptr; at = at->parentItem()) {
        if (at->inherits("QQuickFlickable")) {
            const QRectF view = app::areaOf(*at);
            const QRectF area = app::areaOf(*item);
            const auto shift = [&](const char* axis, double before, double beyond) {
                at->setProperty(axis, at->property(axis).toDouble() + std::min(0.0, before) +
                                          std::max(0.0, beyond));
            };
            shift("contentX", area.left() - view.left(), area.right() - view.right());
            shift("contentY", area.top() - view.top(), area.bottom() - view.bottom());
        }
    }
}

}  // namespace

bool TouchStamper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (auto* touch = dynamic_cast<QTouchEvent*>(event)) {
        last = next.value_or(Phone::touchClock());
        touch->setTimestamp(last);
    }
    return false;
}

quint64 Phone::touchClock() {
    return static_cast<quint64>(app::InputClock::now() - touchZero());
}

QPoint Phone::centreOf(const QQuickItem* item) {
    return app::areaOf(*item).center().toPoint();
}

void Phone::sendTouch(int finger, QEventPoint::State state, bool runTimers) {
    auto touch = QTest::touchEvent(window_, touchScreen(), false);
    for (const auto& [id, at] : fingers_) {
        if (id == finger && state == QEventPoint::Pressed) {
            touch.press(id, at, window_);
        } else if (id == finger && state == QEventPoint::Released) {
            touch.release(id, at, window_);
        } else {
            touch.move(id, at, window_);
        }
    }
    touch.commit(runTimers);
    stamper_.next.reset();
}

void Phone::press(QPoint at, int finger) {
    window_->findChild<app::TapGuard*>()->reset();
    fingers_[finger] = at;
    sendTouch(finger, QEventPoint::Pressed);
}

void Phone::pressAt(quint64 timestamp, QPoint at, int finger) {
    stamper_.next = timestamp;
    press(at, finger);
}

void Phone::moveAt(quint64 timestamp, QPoint at, int finger) {
    stamper_.next = timestamp;
    moveTo(at, finger);
}

void Phone::releaseAt(quint64 timestamp, int finger) {
    stamper_.next = timestamp;
    release(finger);
}

void Phone::moveTo(QPoint at, int finger) {
    fingers_[finger] = at;
    sendTouch(finger, QEventPoint::Updated);
}

void Phone::release(int finger) {
    sendTouch(finger, QEventPoint::Released);
    fingers_.erase(finger);
}

void Phone::tap(QPoint at) {
    if (tapper) {
        tapper(at);
    } else {
        press(at);
        release();
    }
}

void Phone::tap(const QString& name) {
    waitFor(name);
    waitForFrame();
    QQuickItem* item = waitFor(name);
    scrollTo(item);
    tap(centreOf(item));
}

void Phone::tapBlindlyAt(quint64 timestamp, QPoint at, int finger) {
    fingers_[finger] = at;
    for (const auto state : {QEventPoint::Pressed, QEventPoint::Released}) {
        stamper_.next = timestamp;
        sendTouch(finger, state, false);
    }
    fingers_.erase(finger);
}

void Phone::tapAgainAfter(int milliseconds, QPoint at) {
    const quint64 timestamp = stamper_.last + milliseconds;
    touchZero() -= static_cast<double>(timestamp - std::min(timestamp, touchClock()));
    tapBlindlyAt(timestamp, at);
}

void Phone::drag(QPoint from, QPoint to) {
    constexpr int kSteps = 4;
    press(from);
    for (int step = 1; step <= kSteps; ++step) {
        QTest::qWait(6);
        moveTo(from + (to - from) * step / kSteps);
    }
    release();
}

}  // namespace parlor::test
