#include "tests/links/support/waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace parlor::test {

bool eventually(const std::function<bool()>& condition, std::chrono::seconds limit) {
    const QDeadlineTimer deadline(limit);
    QTimer waker;
    waker.start(10);
    while (!condition()) {
        if (deadline.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

LinkLog::LinkLog(platform::Link* link) {
    connect(link, &platform::Link::received, this, [this](const QByteArray& piece) {
        bytes += piece;
        largestPiece = std::max(largestPiece, piece.size());
    });
    connect(link, &platform::Link::closed, this, [this] { ++closings; });
}

}  // namespace parlor::test
