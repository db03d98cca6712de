#include "app/files/file_trouble.h"

#include <QCoreApplication>

namespace parlor::app {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

// Storage has no Qt, and words its trouble in English for the tool.
QString whatIsWrong(const QString& subject, const QString& trouble) {
    const QString cause = trouble.section(": ", 1);
    if (trouble.startsWith("is damaged")) {
        return Files::tr("%1 is damaged: %2.")
            .arg(subject, QCoreApplication::translate("Core", qUtf8Printable(cause)));
    }
    if (trouble.startsWith("is from a newer")) {
        return Files::tr("%1 is from a newer version of Parlor. Update Parlor to open it.")
            .arg(subject);
    }
    if (trouble.startsWith("is larger")) {
        return Files::tr("%1 is larger than 1 MiB, which no Parlor file is.").arg(subject);
    }
    if (trouble == "is not a file") {
        return Files::tr("%1 is not a file.").arg(subject);
    }
    return Files::tr("%1 cannot be read: %2.").arg(subject, cause.isEmpty() ? trouble : cause);
}

}  // namespace

QString explain(const QString& subject, const platform::SafeFile::Outcome& outcome) {
    QStringList lines{whatIsWrong(subject, QString::fromStdString(outcome.trouble))};
    if (outcome.loaded) {
        lines.append(Files::tr("Parlor went back to the copy saved just before it."));
    }
    lines.append(outcome.keptAside.empty()
                     ? Files::tr("The file will be kept, even if you play on.")
                     : Files::tr("The file is kept as %1.")
                           .arg(QString::fromStdString(outcome.keptAside.filename().string())));
    return lines.join(' ');
}

}  // namespace parlor::app
