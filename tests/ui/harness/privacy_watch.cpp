#include "tests/ui/harness/privacy_watch.h"

#include <QAccessible>
#include <QJSValue>
#include <QMetaProperty>
#include <QRegularExpression>

#include "app/shell/wording.h"

namespace parlor::test {
namespace {

bool isOpenTo(Seat holder, ZoneId zone) {
    return zone && (zone.kind->visibility == Visibility::Everyone ||
                    (zone.kind->visibility == Visibility::Owner && zone.index == holder));
}

// What `holder` sees now, and has seen in events from `first` on.
CardSet seenBy(Seat holder, const Table& table, int first) {
    CardSet seen;
    for (const Zone& zone : table.zones) {
        seen = isOpenTo(holder, zone.id) ? seen | zone.cards.set() : seen;
    }
    for (const Event& event : table.history) {
        if (event.number >= first &&
            (event.shown || isOpenTo(holder, event.from) || isOpenTo(holder, event.to))) {
            seen = seen | event.cards.set();
        }
    }
    return seen;
}

int startOfDeal(const Table& table, int shownUpTo) {
    int start = 0;
    for (const Event& event : table.history) {
        start = event.is(kShuffled) && event.number < shownUpTo ? event.number : start;
    }
    return start;
}

}  // namespace

PrivacyWatch::PrivacyWatch(Phone& phone) : phone_(phone) {
    phone_.onFrame = [this] { inspect(); };
}

PrivacyWatch::~PrivacyWatch() {
    phone_.onFrame = {};
}

void PrivacyWatch::search(const QVariant& value, Mentions& mentions) {
    if (value.metaType() == QMetaType::fromType<QJSValue>()) {
        search(value.value<QJSValue>().toVariant(), mentions);
    } else if (value.typeId() == QMetaType::QVariantMap) {
        search(value.toMap().values(), mentions);
    } else if (value.typeId() == QMetaType::QVariantList ||
               value.typeId() == QMetaType::QStringList) {
        for (const QVariant& element : value.toList()) {
            search(element, mentions);
        }
    } else if (value.typeId() == QMetaType::QString || value.typeId() == QMetaType::QUrl) {
        const QString text = value.toString();
        if (!known_.contains(text)) {
            Mentions& found = known_[text];
            const QStringList words = text.split(QRegularExpression("[^A-Za-z0-9]"));
            for (const Card card : CardSet::all()) {
                if (words.contains(app::qs(toString(card)))) {
                    found.shown.insert(card);
                }
                if (text.contains(app::qs(inWords(card)))) {
                    found.told.insert(card);
                }
            }
        }
        const Mentions found = known_.value(text);
        mentions = {mentions.shown | found.shown, mentions.told | found.told};
    }
}

PrivacyWatch::Mentions PrivacyWatch::mentionsBy(QQuickItem* item) {
    const QMetaObject& type = *item->metaObject();
    const QByteArray key = type.className() + QByteArray::number(type.propertyCount());
    if (!textProperties_.contains(key)) {
        auto& indices = textProperties_[key];
        for (int index = QQuickItem::staticMetaObject.propertyCount(); index < type.propertyCount();
             ++index) {
            const int id = type.property(index).metaType().id();
            if (id == QMetaType::QString || id == QMetaType::QUrl || id == QMetaType::QVariant ||
                id == QMetaType::QStringList) {
                indices.append(index);
            }
        }
    }
    Mentions mentions;
    for (const int index : textProperties_[key]) {
        search(type.property(index).read(item), mentions);
    }
    for (const QObject* child : item->children()) {
        if (child->inherits("QQuickAccessibleAttached")) {
            search(child->property("name"), mentions);
            search(child->property("description"), mentions);
        }
    }
    return mentions;
}

void PrivacyWatch::inspect() {
    ++frames_;
    CardSet visible;
    CardSet open;
    CardSet mayBeTold;
    Seat holder = kOnlooker;
    if (phone_.app().screen() == app::App::TableScreen) {
        const Table& table = phone_.truth().table();
        const bool inPublic = !phone_.inForeground() || phone_.find("curtain") != nullptr ||
                              phone_.table().stage() == app::TableSession::Flat;
        holder = inPublic ? kOnlooker : phone_.lifter();
        const int dealStart = startOfDeal(table, phone_.table().shownUpTo());
        visible = seenBy(holder, table, dealStart);
        open = seenBy(kOnlooker, table, dealStart);
        // The log goes back through earlier deals.
        mayBeTold = visible | seenBy(kOnlooker, table, 0);
    }
    CardSet shown;
    for (QQuickItem* item : phone_.allItems()) {
        const Mentions mentions = mentionsBy(item);
        shown = shown | mentions.shown;
        const CardSet leaked = (mentions.shown - visible) | (mentions.told - mayBeTold);
        if (!leaked.empty() && leaks_.size() < 10) {
            leaks_.append(
                QString("frame %1, holder %2: %3 in %4")
                    .arg(frames_)
                    .arg(holder)
                    .arg(app::qs(toString(Cards(leaked))), item->metaObject()->className()));
        }
    }
    framesWithSecrets_ += ((shown & visible) - open).empty() ? 0 : 1;
}

}  // namespace parlor::test
