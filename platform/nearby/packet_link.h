#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "platform/nearby/chunker.h"
#include "platform/nearby/link.h"

namespace parlor::platform {

// A Chunker on the event loop: a link over whatever carries its packets.
class PacketLink : public Link {
    Q_OBJECT

public:
    PacketLink(Chunker::Side side, quint8 tag, QObject* parent);

    void send(const QByteArray& bytes) override;
    void close() override;

    void takePacket(const QByteArray& packet);
    // The packets have no way through any more.
    void cutOff();

signals:
    void packetReady(const QByteArray& packet);
    // Once, before any bytes are received: the other end speaks our format.
    void answered();

private:
    Chunker::Time now() const { return Chunker::Time{clock_.elapsed()}; }
    void work();

    Chunker chunker_;
    QElapsedTimer clock_;
    QTimer timer_;
    QByteArray arrived_;
    bool toldAnswered_ = false;
    bool cut_ = false;
    bool closed_ = false;
};

}  // namespace parlor::platform
