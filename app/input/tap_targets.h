#pragma once

#include <QPointer>
#include <QQuickItem>

namespace parlor::app {

// An item that takes touches, as it was at one moment.
struct TapTarget {
    QPointer<QQuickItem> item;
    QRectF area;
    QString meaning;
    bool repeats = false;
    bool immediate = false;
    bool backdrop = false;

    // A list may make a row anew without the player seeing any change.
    bool isSameControl(const TapTarget& other) const;
    bool looksLike(const TapTarget& other) const;
};

// What a press on the item would do, as far as its name and its label tell.
QString meaningOf(const QQuickItem& item);

// Everything in a window that takes touches, at one moment.
class TapTargets {
public:
    // Of the items under `root`, less `except`.
    TapTargets(QQuickItem& root, const QQuickItem& except);

    // The topmost control there; null for empty space.
    const TapTarget* at(QPointF position) const;
    // Whether a page is moving under a finger, or coasting.
    bool scrolling() const { return scrolling_; }

private:
    void gather(QQuickItem& item, const QQuickItem& except, QRectF clip);

    // From the bottom up.
    QList<TapTarget> targets_;
    bool scrolling_ = false;
};

}  // namespace parlor::app
