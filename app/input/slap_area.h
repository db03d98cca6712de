#pragma once

#include <QQuickItem>
#include <optional>

namespace parlor::app {

// Reports a slap as it lands. The fingers of a flat hand land within a moment of each other and are
// one slap; a finger that rests here hinders no later one, in this area or any other.
class SlapArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit SlapArea(QQuickItem* parent = nullptr);

signals:
    // `position` is in this item.
    void slapped(QPointF position);

protected:
    void touchEvent(QTouchEvent* event) override { follow(event); }
    void mousePressEvent(QMouseEvent* event) override { follow(event); }

private:
    void follow(QPointerEvent* event);

    std::optional<quint64> lastSlap_;
};

}  // namespace parlor::app
