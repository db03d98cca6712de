#pragma once

#include <QByteArray>
#include <QObject>

namespace parlor::platform {

// A reliable stream of bytes to one other device. It signals only from the event loop, never from
// inside a call to it. Its owner may call deleteLater() on it from any of its signals.
class Link : public QObject {
    Q_OBJECT

public:
    // A peer that leaves this much unread is cut off.
    static constexpr qint64 kLargestBacklog = qint64{4} << 20;

    using QObject::QObject;

    // May be called before the connection is made.
    virtual void send(const QByteArray& bytes) = 0;
    // Gives what was sent a moment to get through, then hangs up and emits closed().
    virtual void close() = 0;

signals:
    void received(const QByteArray& bytes);
    // Once, whoever hung up, and also if the connection could not be made.
    void closed();
};

}  // namespace parlor::platform
