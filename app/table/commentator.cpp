#include "app/table/commentator.h"

#include "app/text/wording.h"

namespace parlor::app {

Commentator::Commentator(TableSession& table, ScreenReader& reader)
    : QObject(&reader), table_(table), reader_(reader) {
    connect(&table, &TableSession::told, this, [this](const QString& words) {
        lastStanding_.clear();
        reader_.announce(words);
    });
    connect(&table, &TableSession::refused, &reader, &ScreenReader::announce);
    connect(&table, &TableSession::raceTimed, &reader, &ScreenReader::announce);
    connect(table.coach(), &Coach::adviceChanged, this, &Commentator::followCoach);
    connect(&table, &TableSession::changed, this, &Commentator::follow);
}

QString Commentator::publicState() const {
    const Players& players = table_.players();
    if (table_.over()) {
        return table_.headline();
    }
    if (table_.countdown() > 0) {
        return QString::number(table_.countdown());
    }
    if (table_.stage() == TableSession::Curtain) {
        return tr("Pass to %1").arg(isolated(players[table_.holder()]));
    }
    if (!table_.view().info->secretHands || peopleAmong(players).size() <= 1) {
        return table_.property("prompt").toString();
    }
    const Seat turn = table_.turn();
    return turn == kNobody ? QString() : tr("It is %1’s turn").arg(isolated(players[turn]));
}

// A hint was asked for, and a lesson's cards are no secret.
void Commentator::followCoach() {
    const Coach& coach = *table_.coach();
    const QString words = (coach.title() + '\n' + coach.text()).trimmed();
    if (std::exchange(lastAdvice_, words) != words) {
        reader_.announce(words);
    }
}

void Commentator::follow() {
    if (table_.busy()) {
        return;
    }
    const bool away = table_.property("away").toBool();
    if (const QString words = away ? QString() : publicState();
        std::exchange(lastStanding_, words) != words) {
        reader_.announce(words);
    }
}

}  // namespace parlor::app
