#include "app/shell/licences.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

#include "app/text/wording.h"
#include "core/games/catalogue.h"

namespace parlor::app {
namespace {

// The notices themselves stay in English, as their owners wrote them.
struct Licences {
    Q_DECLARE_TR_FUNCTIONS(Licences)
};

// A notice comes broken into lines for a terminal; the screen wraps its paragraphs itself.
QString reflowed(const QString& notice) {
    QStringList paragraphs = notice.trimmed().split(QRegularExpression("\\n\\s*\\n"));
    for (QString& paragraph : paragraphs) {
        paragraph = paragraph.simplified();
    }
    return paragraphs.join("\n\n");
}

QString licenceText(const QString& name) {
    QFile file(":/parlor/licences/" + name);
    return file.open(QIODevice::ReadOnly) ? reflowed(QString::fromUtf8(file.readAll())) : QString();
}

}  // namespace

RowModel::Rows licences() {
    const QString source(PARLOR_SOURCE_URL);
    const QString qt =
        licenceText("qt.txt")
            .replace("{version}", qVersion())
            .replace("{source}", source.isEmpty() ? "whoever gave you the app" : source);
    RowModel::Rows rows{
        {"Qt", Licences::tr("Draws the app"), qt, false},
        {"GNU Lesser General Public License", Licences::tr("For Qt"), licenceText("lgpl-3.txt"),
         true},
        {"GNU General Public License", Licences::tr("For Qt"), licenceText("gpl-3.txt"), true},
        {"Protocol Buffers", Licences::tr("Writes saves and messages"), licenceText("protobuf.txt"),
         true},
        {"libsodium", Licences::tr("Encrypts nearby play"), licenceText("libsodium.txt"), true},
        {"utf8proc", Licences::tr("Compares names and words"), licenceText("utf8proc.txt"), true},
        {"Apache License", Licences::tr("For AndroidX, on Android"), licenceText("apache-2.txt"),
         true},
        {"Parlor", Licences::tr("Its code, art and sounds"), licenceText("LICENSE"), true}};
    for (const GameInfo* info : catalogue()) {
        for (const Credit& credit : info->credits) {
            rows.append({phrase(credit.title), Licences::tr("Used in %1").arg(phrase(info->name)),
                         reflowed(qs(credit.notice)), false});
        }
    }
    return rows;
}

}  // namespace parlor::app
