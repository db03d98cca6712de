#include "app/cli/nearby/narrator.h"

#include <iostream>

namespace parlor::cli {

void Narrator::say(const std::string& sentence) {
    std::cerr << sentence + '\n';
}

void Narrator::note(const QStringList& facts) {
    for (const QString& fact : facts) {
        if (!facts_.contains(fact)) {
            sayText(fact);
        }
    }
    facts_ = facts;
}

void Narrator::follow(const Json& json) {
    if (std::exchange(followed_, json) != json) {
        std::cout << toLine(json) << std::endl;
    }
}

}  // namespace parlor::cli
