#pragma once

#include <QStringList>
#include <QTranslator>
#include <memory>

namespace parlor::app {

// The translators of one language, installed for as long as it lives.
class Language {
public:
    // English, accented and 40% longer. It is for tests, and is not among offered().
    static constexpr const char* kPseudo = "pseudo";

    // Starts in the system's language.
    Language();

    // The code of each file in resources/translations.
    static QStringList offered();
    // "Español" for "es".
    static QString ownName(const QString& code);
    // The first of the system's languages that is offered, or else English.
    static QString bestFor(const QStringList& wanted);

    // A code that is empty or unknown means the system's language.
    void use(const QString& code);

private:
    // Has only plurals, and lies under the other.
    std::unique_ptr<QTranslator> english_;
    std::unique_ptr<QTranslator> chosen_;
};

}  // namespace parlor::app
