#include "app/stations/file_trouble.h"

#include <QCoreApplication>

namespace parlor::app {

QString explain(const QString& subject, const platform::SafeFile::Outcome& outcome) {
    QStringList lines{subject + " " + QString::fromStdString(outcome.trouble) + "."};
    if (outcome.loaded) {
        lines.append(QCoreApplication::translate(
            "Files", "Parlor went back to the copy saved just before it."));
    }
    lines.append(
        outcome.keptAside.empty()
            ? QCoreApplication::translate("Files", "The file will be kept, even if you play on.")
            : QCoreApplication::translate("Files", "The file is kept as %1.")
                  .arg(QString::fromStdString(outcome.keptAside.filename().string())));
    return lines.join(' ');
}

}  // namespace parlor::app
