#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTimer>

#include "platform/nearby/tcp_link.h"

namespace parlor::platform {

class TcpListener : public Listener {
public:
    // More are turned away, which leaves file descriptors for saving the game.
    static constexpr int kMostLinks = 128;

    explicit TcpListener(const Address& address);

    quint16 port() const override { return address_.port; }
    QList<Address> addresses() const override { return addresses_; }

private:
    bool listen();
    void accept();
    bool makeRoom();
    void check();

    Address address_;
    QList<Address> addresses_;
    QTcpServer server_;
    QList<QPointer<TcpLink>> links_;
    QTimer checkTimer_;
};

}  // namespace parlor::platform
