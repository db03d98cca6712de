#include "app/files/file_trouble.h"

#include <QCoreApplication>

namespace parlor::app {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

QString whatIsWrong(const QString& subject, const FileFault& fault) {
    switch (fault.kind) {
        case FileFault::Kind::Damaged:
            return Files::tr("%1 is damaged: %2.")
                .arg(subject, QCoreApplication::translate("Core", fault.cause.c_str()));
        case FileFault::Kind::Newer:
            return Files::tr("%1 is from a newer version of Parlor. Update Parlor to open it.")
                .arg(subject);
        case FileFault::Kind::TooLarge:
            return Files::tr("%1 is larger than 1 MiB, which no Parlor file is.").arg(subject);
        case FileFault::Kind::Missing:
        case FileFault::Kind::NotAFile:
            return Files::tr("%1 is not a file.").arg(subject);
        case FileFault::Kind::Unreadable:
            break;
    }
    return Files::tr("%1 cannot be read: %2.").arg(subject, QString::fromStdString(fault.cause));
}

}  // namespace

QString explain(const QString& subject, const platform::SafeFile::Outcome& outcome) {
    QStringList lines{whatIsWrong(subject, outcome.fault.value())};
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
