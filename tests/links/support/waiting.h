#pragma once

#include <QString>
#include <chrono>
#include <functional>
#include <ostream>

#include "platform/nearby/link.h"

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace parlor::test {

// Runs the event loop until the condition holds. The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& condition,
                std::chrono::seconds limit = std::chrono::seconds{120});

// Keeps what a link signals.
class LinkLog : public QObject {
public:
    explicit LinkLog(platform::Link* link);

    QByteArray bytes;
    qsizetype largestPiece = 0;
    int closings = 0;
};

}  // namespace parlor::test
