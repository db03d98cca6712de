#include "app/text/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace parlor::app {
namespace {

// Room for sixteen of the longest emoji, but not for endless stacks of accents.
constexpr int kLongestNameInCodeUnits = 256;

// The two joiners are kept, as they shape emoji and some scripts.
bool isInvisible(QChar letter) {
    return letter.category() == QChar::Other_Control ||
           (letter.category() == QChar::Other_Format && letter != QChar(0x200C) &&
            letter != QChar(0x200D));
}

QString lookUp(const char* context, std::string_view english, int number = -1) {
    return QCoreApplication::translate(context, std::string(english).c_str(), nullptr, number);
}

// Its pattern starts with a space, so that render() gives it no capital.
QString cardWord(const Text& english) {
    return lookUp("Cards", render(english).substr(1));
}

QString listed(QStringList items) {
    if (items.size() < 2) {
        return items.join("");
    }
    const QString last = items.takeLast();
    static const QRegularExpression kSoundsLikeI("^[Hh]?[IiÍí](?![aeo])");
    const QString pair =
        kSoundsLikeI.match(last).hasMatch()
            ? QCoreApplication::translate("Lists", "%1 and %2", "before a name like Isabel")
            : QCoreApplication::translate("Lists", "%1 and %2");
    return pair.arg(items.join(QCoreApplication::translate("Lists", ", ")), last);
}

// The number that chooses among a translation's plural forms: the one that English inflects, or
// else the first. -1 if there is none.
int governingNumber(const Text& text) {
    for (const std::string_view ending : {"|", "}"}) {
        const auto count = text.pattern.find(std::string("{count").append(ending));
        const auto value = text.pattern.find(std::string("{value").append(ending));
        if (count != value) {
            return std::max(0, count < value ? text.count : text.value);
        }
    }
    return -1;
}

QString valueFor(const QString& placeholder, const Text& text, const Players& players) {
    const QStringList parts = placeholder.split('|');
    const QString& name = parts.front();
    if (name == "seat" || name == "other") {
        const Seat seat = name == "seat" ? text.seat : text.other;
        return seat >= 0 && seat < std::ssize(players) ? isolated(players[seat]) : QString();
    }
    if (name == "count" || name == "value") {
        const int number = name == "count" ? text.count : text.value;
        const QString digits = QString::number(number);
        return parts.size() == 3 ? digits + ' ' + parts[number == 1 ? 1 : 2] : digits;
    }
    if (name == "cards" && !text.cards.empty()) {
        QStringList cards;
        for (const Card card : text.cards) {
            cards.append(cardWord({.pattern = " {cards}", .cards = {card}}));
        }
        return listed(cards);
    }
    if (name == "suit" && text.suit) {
        return suitName(*text.suit);
    }
    if (name == "one rank" && text.rank) {
        return cardWord({.pattern = " one {rank}", .rank = text.rank});
    }
    if ((name == "rank" || name == "ranks") && text.rank) {
        return name == "rank" ? rankName(*text.rank) : ranksName(*text.rank);
    }
    if (name == "term") {
        const QString term = lookUp("Terms", text.word, std::max(0, text.value));
        return term != qs(text.word) ? term : phrase(text.word);
    }
    return name == "word" ? qs(text.word) : '{' + placeholder + '}';
}

}  // namespace

QString cleanName(const QString& typed) {
    QString name = typed.simplified();
    name = name.removeIf(&isInvisible).simplified();
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    qsizetype end = 0;
    for (int kept = 0; kept < kLongestName; ++kept) {
        const qsizetype next = characters.toNextBoundary();
        if (next < 0 || next > kLongestNameInCodeUnits) {
            break;
        }
        end = next;
    }
    name = name.left(end).trimmed();
    return nameKey(name.toStdString()).empty() ? QString() : name;
}

QString isolated(const Player& player) {
    const QString name = qs(player.name);
    const bool rightToLeft = std::any_of(name.begin(), name.end(), [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    });
    return rightToLeft ? QChar(0x2068) + name + QChar(0x2069) : name;
}

QString phrase(std::string_view english) {
    return english.empty() ? QString() : lookUp("Core", english);
}

QString sentence(const Text& text, const Players& players) {
    static const QRegularExpression kPlaceholder(R"(\{([^}]*)\})");
    static const QStringList kAsTyped{"seat", "other", "word"};
    const QString pattern = lookUp("Core", text.pattern, governingNumber(text));
    QString filled;
    qsizetype done = 0;
    for (const auto& placeholder : kPlaceholder.globalMatch(pattern)) {
        filled += pattern.mid(done, placeholder.capturedStart() - done);
        QString value = valueFor(placeholder.captured(1), text, players);
        // Our own words take a capital at the start, which may be after a mark such as "¡".
        const auto isMark = [](QChar letter) { return letter.isPunct(); };
        if (done == 0 && std::all_of(filled.cbegin(), filled.cend(), isMark) &&
            !kAsTyped.contains(placeholder.captured(1))) {
            value = value.left(1).toUpper() + value.mid(1);
        }
        filled += value;
        done = placeholder.capturedEnd();
    }
    return filled + pattern.mid(done);
}

QString cardName(Card card) {
    return lookUp("Cards", inWords(card));
}

QString rankName(Rank rank) {
    return cardWord({.pattern = " {rank}", .rank = rank});
}

QString ranksName(Rank rank) {
    return cardWord({.pattern = " {ranks}", .rank = rank});
}

QString suitName(Suit suit) {
    return cardWord({.pattern = " {suit}", .suit = suit});
}

QString listOfNames(const Players& players, SeatSet seats) {
    QStringList names;
    for (const Seat seat : seats.list()) {
        names.append(isolated(players[seat]));
    }
    return listed(names);
}

}  // namespace parlor::app
