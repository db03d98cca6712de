#include "app/input/reach.h"
#include "tests/ui/harness/items.h"
#include "tests/ui/harness/layout_check.h"

namespace parlor::test {
namespace {

template <class Test>
bool holdsOne(const QQuickItem& item, Test test) {
    const QList<QQuickItem*> parts = item.childItems();
    return test(item) || std::any_of(parts.begin(), parts.end(),
                                     [&](const QQuickItem* part) { return holdsOne(*part, test); });
}

// A card at the table, or in its showcase, is named by what holds it.
bool isIllustration(const QQuickItem& item) {
    return QByteArray(item.metaObject()->className()).startsWith("CardImage") &&
           cardOf(&item) == nullptr && item.parentItem()->objectName() != "showcase";
}

void gatherExposed(const QAccessibleInterface& parent, QList<QAccessibleInterface*>& all) {
    for (int index = 0, count = parent.childCount(); index < count; ++index) {
        all.append(parent.child(index));
        gatherExposed(*all.last(), all);
    }
}

}  // namespace

QList<QAccessibleInterface*> exposed(const Phone& phone) {
    phone.waitForFrame();
    QList<QAccessibleInterface*> all;
    gatherExposed(*phone.window()->accessibleRoot(), all);
    return all;
}

QStringList readerFaults(Phone& phone) {
    const bool wasReading = std::exchange(phone.device().reading, true);
    QHash<const QObject*, const QAccessibleInterface*> found;
    for (const QAccessibleInterface* one : exposed(phone)) {
        found.insert(one->object(), one);
    }
    phone.device().reading = wasReading;
    const auto named = [&](const QQuickItem& item) {
        const QAccessibleInterface* one = found.value(&item);
        return one != nullptr && one->role() != QAccessible::Client &&
               !one->text(QAccessible::Name).isEmpty();
    };
    QStringList faults;
    for (const QQuickItem* item : app::itemsInReach(*phone.window())) {
        const bool faceUp = item->objectName() == "card" && item->property("offered").toBool() &&
                            item->property("face") != "";
        const bool touched = item->isEnabled() && (item->inherits("parlor::app::StrokeArea") ||
                                                   item->inherits("parlor::app::SlapArea"));
        const bool needsName = item->activeFocusOnTab() || isIllustration(*item);
        if ((needsName && !named(*item)) || (faceUp && !holdsOne(*item, named))) {
            faults.append(describe(item) + " has no name or role");
        }
        if (touched && cardOf(item) == nullptr && !holdsOne(*item->parentItem(), app::isControl)) {
            faults.append(describe(item) + " takes touches but no keys");
        }
        found.remove(item);
    }
    for (const QAccessibleInterface* one : found) {
        faults.append(one->text(QAccessible::Name) + " (" +
                      one->object()->metaObject()->className() +
                      ") is exposed though out of reach");
    }
    return faults;
}

}  // namespace parlor::test
