#include "app/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include "app/text/pseudo_language.h"

namespace parlor::app {
namespace {

constexpr const char* kCatalogues = ":/parlor/translations";
constexpr const char* kEnglish = "en";

std::unique_ptr<QTranslator> catalogueOf(const QString& code) {
    auto catalogue = std::make_unique<QTranslator>();
    if (!catalogue->load("parlor_" + code, kCatalogues)) {
        qWarning("There is no translation into %s", qPrintable(code));
    }
    return catalogue;
}

}  // namespace

Language::Language() : english_(catalogueOf(kEnglish)) {
    QCoreApplication::installTranslator(english_.get());
    use({});
}

QStringList Language::offered() {
    return QDir(kCatalogues)
        .entryList(QDir::Files)
        .replaceInStrings(QRegularExpression("^parlor_|\\.qm$"), QString());
}

QString Language::ownName(const QString& code) {
    //: Not "English" in your language, but your language's name for itself.
    const char* english = QT_TRANSLATE_NOOP("Language", "English");
    const QString name = catalogueOf(code)->translate("Language", english);
    return name.isEmpty() ? english : name;
}

QString Language::bestFor(const QStringList& wanted) {
    const QStringList codes = offered();
    for (const QString& tag : wanted) {
        for (const QString& code : {QString(tag).replace('-', '_'), tag.section('-', 0, 0)}) {
            if (codes.contains(code)) {
                return code;
            }
        }
    }
    return kEnglish;
}

void Language::use(const QString& code) {
    const QString best = bestFor(QStringList(code) + QLocale().uiLanguages());
    chosen_ = code == kPseudo    ? std::make_unique<PseudoLanguage>(*english_)
              : best == kEnglish ? nullptr
                                 : catalogueOf(best);
    if (chosen_) {
        QCoreApplication::installTranslator(chosen_.get());
    }
}

}  // namespace parlor::app
