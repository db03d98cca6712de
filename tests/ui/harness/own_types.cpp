#include "tests/ui/harness/own_types.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QRegularExpression>

#include "tests/support/scratch_folder.h"

namespace parlor::test {

QUrl mainFileFor(QQmlEngine& engine, const std::filesystem::path& folder) {
    const bool sharesTypesSafely = QT_VERSION < QT_VERSION_CHECK(6, 5, 0);
    if (sharesTypesSafely || QGuiApplication::topLevelWindows().isEmpty()) {
        return {"qrc:/qt/qml/Parlor/Main.qml"};
    }
    const QDir bundled(":/qt/qml/Parlor");
    const auto imports = folder / "qml";
    const QRegularExpression backToBundle("^(prefer|optional plugin|classname|linktarget) .*\n",
                                          QRegularExpression::MultilineOption);
    for (QDirIterator files(bundled.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        const QString name = bundled.relativeFilePath(file.fileName());
        if (!name.startsWith("App/") && file.open(QIODevice::ReadOnly)) {
            const auto copy = imports / "Parlor" / name.toStdString();
            std::filesystem::create_directories(copy.parent_path());
            QString text = QString::fromUtf8(file.readAll());
            overwrite(copy,
                      (name.endsWith("qmldir") ? text.remove(backToBundle) : text).toStdString());
        }
    }
    engine.addImportPath(QString::fromStdString(imports.string()));
    return QUrl::fromLocalFile(QString::fromStdString((imports / "Parlor" / "Main.qml").string()));
}

}  // namespace parlor::test
