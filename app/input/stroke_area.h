#pragma once

#include <QQuickItem>

#include "app/input/velocity_tracker.h"

namespace parlor::app {

// Follows one finger, or the mouse, from down to up. Other fingers go to other items, so several
// areas can be used at once. Distances are in the window's units, unless they are called inches.
class StrokeArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pressed READ pressed NOTIFY strokeChanged)
    // True once the finger has gone too far for a tap.
    Q_PROPERTY(bool dragging READ dragging NOTIFY strokeChanged)
    Q_PROPERTY(QPointF travel READ travel NOTIFY strokeChanged)
    // Where the finger is, in this item.
    Q_PROPERTY(QPointF finger READ finger NOTIFY strokeChanged)
    // Whether a finger that is only resting gives way to a new one.
    Q_PROPERTY(bool yields MEMBER yields_)

public:
    explicit StrokeArea(QQuickItem* parent = nullptr);

    bool pressed() const { return finger_ != kNoFinger; }
    bool dragging() const { return dragging_; }
    QPointF travel() const { return travel_; }
    QPointF finger() const { return mapFromScene(start_ + travel_); }

signals:
    void strokeChanged();
    // `position` is in this item.
    void began(QPointF position);
    void tapped();
    // The end of a drag. `velocity` is per second.
    void released(QPointF travel, QPointF velocity);
    // The same, with the stroke's ends in this item and its last speed over the glass.
    void flicked(QPointF from, QPointF to, double inchesPerSecond);

protected:
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override { reset(); }
    void mousePressEvent(QMouseEvent* event) override { follow(event); }
    void mouseMoveEvent(QMouseEvent* event) override { follow(event); }
    void mouseReleaseEvent(QMouseEvent* event) override { follow(event); }
    void mouseUngrabEvent() override { reset(); }

private:
    static constexpr int kNoFinger = -1;

    void follow(QPointerEvent* event);
    void finish();
    void reset();

    int finger_ = kNoFinger;
    QPointF start_;
    QPointF travel_;
    bool dragging_ = false;
    bool yields_ = false;
    VelocityTracker tracker_;
};

}  // namespace parlor::app
