#pragma once

#include <QTcpSocket>
#include <QTimer>

#include "platform/nearby/network.h"

namespace parlor::platform {

class TcpLink : public Link {
public:
    // One received() carries no more, so a flooding peer cannot hold up the others.
    static constexpr qint64 kLargestRead = qint64{64} << 10;

    explicit TcpLink(const Address& address);
    // Takes over a connection that a server has accepted.
    TcpLink(QTcpSocket* accepted, QObject* parent);
    ~TcpLink() override;

    void send(const QByteArray& bytes) override;
    void close() override;

    bool isOpen() const { return state_ == State::Open; }
    // Hangs up without waiting.
    void cutOff();

private:
    enum class State : std::uint8_t { Open, Closing, Closed };

    void begin();
    void read();
    void finishWriting();

    QTcpSocket* socket_;
    QTimer deadline_;
    State state_ = State::Open;
};

}  // namespace parlor::platform
