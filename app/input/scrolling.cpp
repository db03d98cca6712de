#include "app/input/scrolling.h"

#include "app/input/reach.h"

namespace parlor::app {
namespace {

// The rest stays in sight, to read on from.
constexpr double kShareOfAPage = 0.85;

// Returns whether it moved.
bool scrollBy(QQuickItem& page, QPointF distance) {
    const auto along = [&](const char* position, const QByteArray& axis, const char* extent,
                           const char* before, const char* after, double view, double by) {
        const auto number = [&](const char* name) { return page.property(name).toDouble(); };
        const double origin = number("origin" + axis);
        const double first = origin - number(before);
        const double last = std::max(first, origin + number(extent) + number(after) - view);
        const double to = std::clamp(number(position) + by, first, last);
        return by != 0 && std::abs(to - number(position)) >= 1 && page.setProperty(position, to);
    };
    const bool across = along("contentX", "X", "contentWidth", "leftMargin", "rightMargin",
                              page.width(), distance.x());
    return along("contentY", "Y", "contentHeight", "topMargin", "bottomMargin", page.height(),
                 distance.y()) ||
           across;
}

bool inSight(const QQuickItem& item) {
    QRectF area = areaOf(item);
    for (const QQuickItem* at = item.parentItem(); at != nullptr; at = at->parentItem()) {
        area = at->clip() ? area & areaOf(*at) : area;
    }
    return !area.isEmpty();
}

}  // namespace

void turnPage(const QQuickWindow& window, QPointF pages) {
    pages *= kShareOfAPage;
    for (QQuickItem* page : itemsInReach(window)) {
        if (page->inherits("QQuickFlickable") && inSight(*page) &&
            scrollBy(*page, {pages.x() * page->width(), pages.y() * page->height()})) {
            return;
        }
    }
}

void bringIntoView(const QQuickItem& control, double margin) {
    for (QQuickItem* page = control.parentItem(); page != nullptr; page = page->parentItem()) {
        if (page->inherits("QQuickFlickable")) {
            const QRectF view = areaOf(*page);
            const QRectF area = areaOf(control).adjusted(-margin, -margin, margin, margin);
            const auto shift = [](double before, double beyond) {
                return std::min(before, std::max(0.0, beyond));
            };
            scrollBy(*page, {shift(area.left() - view.left(), area.right() - view.right()),
                             shift(area.top() - view.top(), area.bottom() - view.bottom())});
        }
    }
}

}  // namespace parlor::app
