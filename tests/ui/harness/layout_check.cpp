#include "tests/ui/harness/layout_check.h"

#include "app/input/reach.h"
#include "tests/ui/harness/items.h"

namespace parlor::test {
namespace {

constexpr double kSmallestControl = 48;

bool overlap(const QRectF& one, const QRectF& other) {
    const QRectF common = one & other;
    return common.width() > kSlack && common.height() > kSlack;
}

// A fanned card, or a mat with a pile on it, is partly covered on purpose. It must keep a strip as
// wide as a finger.
bool leavesRoom(const Placed& under, const Placed& over) {
    const QRectF& a = under.shown;
    const QRectF& b = over.shown;
    if (cardOf(under.item) != nullptr && cardOf(over.item) != nullptr) {
        const QPointF apart = a.center() - b.center();
        return std::max(std::abs(apart.x()), std::abs(apart.y())) >= kSmallestControl - kSlack;
    }
    return a.adjusted(-4, -4, 4, 4).contains(b) &&
           std::max({b.left() - a.left(), a.right() - b.right(), b.top() - a.top(),
                     a.bottom() - b.bottom()}) >= kSmallestControl - kSlack;
}

void checkControls(const std::vector<Placed>& controls, QStringList& faults) {
    for (auto control = controls.begin(); control != controls.end(); ++control) {
        const QQuickItem* item = control->item;
        if (std::min(item->width(), item->height()) < kSmallestControl - 0.5) {
            faults.append(describe(item) + " is under 48 dp");
        }
        if (!control->reachable) {
            faults.append(describe(item) + " is outside the safe area");
        }
        for (auto under = controls.begin(); under != control; ++under) {
            if (overlap(under->shown, control->shown) && !leavesRoom(*under, *control)) {
                faults.append(describe(item) + " overlaps " + describe(under->item));
            }
        }
    }
}

void checkTexts(const std::vector<Placed>& texts, QStringList& faults) {
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        const QQuickItem* item = text->item;
        const bool name = QByteArray(item->metaObject()->className()).startsWith("NameLabel");
        const QQuickItem* button = enclosing(item, app::isControl);
        if ((item->property("truncated").toBool() && !name) ||
            !holds(app::areaOf(*item), inkOf(item)) ||
            (button != nullptr && !holds(app::areaOf(*button), inkOf(item)))) {
            faults.append(describe(item) + " is cut off");
        } else if (!text->reachable) {
            faults.append(describe(item) + " is outside the safe area");
        }
        for (auto under = texts.begin(); under != text && !isTransient(item); ++under) {
            if (overlap(under->shown, text->shown) && !isTransient(under->item)) {
                faults.append(describe(item) + " runs into " + describe(under->item));
            }
        }
    }
}

}  // namespace

QStringList layoutFaults(Phone& phone) {
    const QRectF safe = QRect({}, phone.window()->size()).marginsRemoved(phone.device().notch);
    std::vector<Placed> controls;
    std::vector<Placed> texts;
    for (const QQuickItem* item : app::itemsInReach(*phone.window())) {
        if (item->activeFocusOnTab()) {
            controls.emplace_back(item, app::areaOf(*item), safe);
        } else if (isWords(item)) {
            texts.emplace_back(item, inkOf(item), safe);
        }
    }
    QStringList faults;
    checkControls(controls, faults);
    checkTexts(texts, faults);
    return faults;
}

}  // namespace parlor::test
