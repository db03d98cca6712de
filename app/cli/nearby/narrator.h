#pragma once

#include <QStringList>

#include "app/cli/json.h"

namespace parlor::cli {

// Tells standard error what is going on, and with --follow tells standard output too.
class Narrator {
public:
    static void say(const std::string& sentence);
    static void sayText(const QString& sentence) { say(sentence.toStdString()); }

    // Says those that were not there last time.
    void note(const QStringList& facts);
    // Prints it unless it was the last one printed.
    void follow(const Json& json);

private:
    QStringList facts_;
    Json followed_;
};

}  // namespace parlor::cli
