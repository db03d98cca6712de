#include "app/table/presenting.h"

#include <QCoreApplication>

#include "app/table/card_scene.h"
#include "app/text/wording.h"
#include "core/table/reflexes.h"

namespace parlor::app {
namespace {

struct ToVariant {
    QVariant operator()(bool flag) const { return flag; }
    QVariant operator()(int number) const { return number; }
    QVariant operator()(const std::string& text) const { return qs(text); }
    template <class T>
    QVariant operator()(const std::vector<T>& values) const {
        QVariantList list;
        for (const T& value : values) {
            list.append((*this)(value));
        }
        return list;
    }
};

struct Outcomes {
    Q_DECLARE_TR_FUNCTIONS(Outcomes)
};

}  // namespace

QVariantMap factsOf(const View& view) {
    QVariantMap facts;
    for (const Fact& fact : view.facts) {
        facts.insert(qs(fact.name), std::visit(ToVariant(), fact.value));
    }
    return facts;
}

QVariantMap valuesOf(const HouseRules& rules) {
    QVariantMap values;
    for (const RuleSpec* spec : rules.specs()) {
        const int value = rules.value(*spec);
        values.insert(qs(spec->name), spec->type == RuleSpec::Type::Flag ? QVariant(value != 0)
                                      : spec->type == RuleSpec::Type::Number
                                          ? QVariant(value)
                                          : qs(rules.written(*spec)));
    }
    return values;
}

QVariantMap detailsOf(const Event& event) {
    return {{"kind", qs(event.kind->name)},
            {"seat", event.seat},
            {"other", event.other},
            {"from", zoneName(event.from)},
            {"to", zoneName(event.to)},
            {"count", event.count},
            {"value", event.value},
            {"faces", facesOf(event.cards)},
            {"suit", event.suit ? qs(toString(*event.suit)) : QString()},
            {"rank", event.rank ? qs(toString(*event.rank)) : QString()},
            {"word", qs(event.word)}};
}

RowModel::Rows logOf(const View& view, const Players& players, int first, int end) {
    RowModel::Rows rows;
    for (const Event& event : view.since(first)) {
        if (event.number < end && !event.kind->sentence.empty()) {
            rows.prepend({sentence(publicText(event, event.kind->sentence), players),
                          event.seat == kNobody ? -1 : players[event.seat].colour});
        }
    }
    return rows;
}

QString reactionsOf(const View& view, const Players& players) {
    constexpr qsizetype kMostNamed = 3;
    const std::vector<int> times = Reactions::in(view.facts);
    std::vector<std::pair<int, Seat>> answers;
    for (Seat seat = 0; seat < std::ssize(times); ++seat) {
        if (times[seat] != Reactions::kNoAnswer) {
            answers.emplace_back(times[seat], seat);
        }
    }
    std::sort(answers.begin(), answers.end());
    QStringList parts;
    for (const auto& [time, seat] : answers) {
        parts.append(Outcomes::tr("%1 %2 ms").arg(isolated(players[seat]), QString::number(time)));
    }
    return parts.mid(0, kMostNamed).join(", ");
}

QString headlineOf(const Result& result, const Players& players, SeatSet here) {
    const bool lost = !result.losers.empty();
    const SeatSet named = lost ? result.losers : result.winners;
    if (named.empty()) {
        return Outcomes::tr("It's a draw");
    }
    if (named.size() == 1 && named == here) {
        return lost ? Outcomes::tr("You lose") : Outcomes::tr("You win!");
    }
    if (named.size() > 3) {
        return lost ? Outcomes::tr("%n player(s) lose", "", named.size())
                    : Outcomes::tr("%n player(s) share the win!", "", named.size());
    }
    const QString headline = lost ? Outcomes::tr("%1 lose(s)", "", named.size())
                                  : Outcomes::tr("%1 win(s)!", "", named.size());
    return headline.arg(listOfNames(players, named));
}

QString tableFileOf(const GameInfo& info) {
    QString name;
    for (const QString& word : qs(info.id).split('-')) {
        name += word.left(1).toUpper() + word.mid(1);
    }
    return "games/" + name + "Table.qml";
}

}  // namespace parlor::app
