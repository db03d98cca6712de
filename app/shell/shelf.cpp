#include "app/shell/shelf.h"

#include <QRegularExpression>

#include "app/shell/wording.h"
#include "core/games/catalogue.h"

namespace parlor::app {
namespace {

// A notice comes broken into lines for a terminal; the screen wraps its paragraphs itself.
QString reflowed(const QString& notice) {
    QStringList paragraphs = notice.trimmed().split(QRegularExpression("\\n\\s*\\n"));
    for (QString& paragraph : paragraphs) {
        paragraph = paragraph.simplified();
    }
    return paragraphs.join("\n\n");
}

}  // namespace

Shelf::Shelf(Store& store, const Preferences& preferences, QObject* parent)
    : QObject(parent), store_(store), preferences_(preferences) {
    setHeadCount(0);
    readSaves();
    RowModel::Rows rows;
    for (const GameInfo* info : catalogue()) {
        for (const Credit& credit : info->credits) {
            rows.append({qs(credit.title), qs(info->name), reflowed(qs(credit.notice))});
        }
    }
    credits_.replace(rows);
}

int Shelf::largestTable() {
    return best(catalogue(), [](const GameInfo* info) { return info->maxPlayers; })->maxPlayers;
}

void Shelf::setHeadCount(int count) {
    headCount_ = count;
    RowModel::Rows rows;
    for (const GameInfo* info : catalogue()) {
        if (count == 0 || (count >= info->minPlayers && count <= info->maxPlayers)) {
            const QString range =
                info->minPlayers == info->maxPlayers
                    ? QString::number(info->minPlayers)
                    : QString("%1–%2").arg(info->minPlayers).arg(info->maxPlayers);
            rows.append({qs(info->id), qs(info->name), qs(info->tagline), range});
        }
    }
    games_.update(rows);
    emit headCountChanged();
}

void Shelf::readSaves() {
    const auto& tables = preferences_.tables();
    const auto age = [&](const GameInfo* info) {
        return std::find_if(tables.begin(), tables.end(),
                            [&](const TableSetUp& table) { return table.game == info->id; });
    };
    std::vector<const GameInfo*> titles(catalogue().begin(), catalogue().end());
    std::stable_sort(titles.begin(), titles.end(),
                     [&](const GameInfo* a, const GameInfo* b) { return age(a) < age(b); });
    RowModel::Rows rows;
    for (const GameInfo* info : titles) {
        if (const auto saved = store_.inProgress(*info)) {
            rows.append({qs(info->id), qs(info->name),
                         listOfNames(saved->players, saved->game->table().everyone())});
        }
    }
    inProgress_.update(rows);
}

}  // namespace parlor::app
