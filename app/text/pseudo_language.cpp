#include "app/text/pseudo_language.h"

#include <QRegularExpression>

namespace parlor::app {
namespace {

constexpr double kGrowth = 0.4;

QString stretched(QStringView words) {
    static constexpr QStringView kPlain = u"aeiouycnsAEIOUYCNS";
    static constexpr QStringView kAccented = u"áéíóúýçñšÁÉÍÓÚÝÇÑŠ";
    QString longer;
    double owed = 0.5;
    for (const QChar plain : words) {
        const qsizetype place = kPlain.indexOf(plain);
        const QChar letter = place < 0 ? plain : kAccented[place];
        longer += letter;
        for (owed += kGrowth; owed >= 1 && letter.isLetter(); --owed) {
            longer += letter;
        }
    }
    return longer;
}

}  // namespace

QString PseudoLanguage::translate(const char* context, const char* source,
                                  const char* disambiguation, int number) const {
    static const QRegularExpression kOfQtItself("^Q[A-Z]");
    static const QRegularExpression kPlaceholder(R"(%L?(n|\d+)|\{[a-z ]+[|}])");
    if (kOfQtItself.match(context).hasMatch()) {
        return {};
    }
    const QString plural = englishPlurals_.translate(context, source, disambiguation, number);
    const QString english = QString(plural.isEmpty() ? source : plural).replace("{word}", "{term}");
    QString text;
    qsizetype done = 0;
    for (const auto& kept : kPlaceholder.globalMatch(english)) {
        text += stretched(english.mid(done, kept.capturedStart() - done)) + kept.captured();
        done = kept.capturedEnd();
    }
    return text + stretched(english.mid(done));
}

}  // namespace parlor::app
