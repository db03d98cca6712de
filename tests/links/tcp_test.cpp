#include <gmock/gmock.h>

#include <QNetworkProxy>

#include "platform/nearby/tcp_listener.h"
#include "tests/links/support/waiting.h"

namespace parlor::test {
namespace {

using platform::Address;
using platform::Link;

class Tcp : public ::testing::Test {
protected:
    Address listen(const Address& address = {"127.0.0.1", 0}) {
        listener = network->listen(address);
        QObject::connect(listener.get(), &platform::LinkSource::arrived, [this](Link* link) {
            accepted.push_back(link);
            heard.push_back(std::make_unique<LinkLog>(link));
        });
        return {address.host, listener->port()};
    }

    bool accepts(std::size_t links) {
        return eventually([&] { return accepted.size() == links; });
    }

    void expectAnExchange(const Address& address) {
        const auto guest = network->dial(address);
        const LinkLog log(guest.get());
        guest->send("before connecting");
        ASSERT_TRUE(accepts(accepted.size() + 1));
        ASSERT_TRUE(eventually([&] { return heard.back()->bytes == "before connecting"; }));
        accepted.back()->send("goodbye");
        accepted.back()->close();
        EXPECT_EQ(heard.back()->closings, 0);
        ASSERT_TRUE(eventually([&] { return log.closings > 0 && heard.back()->closings > 0; }));
        EXPECT_EQ(log.bytes, "goodbye");
        EXPECT_EQ(log.closings + heard.back()->closings, 2);
    }

    std::unique_ptr<platform::Network> network = platform::systemNetwork();
    std::unique_ptr<platform::Listener> listener;
    std::vector<Link*> accepted;
    std::vector<std::unique_ptr<LinkLog>> heard;
};

TEST_F(Tcp, CarriesBytesBothWaysOverIpv4AndByName) {
    expectAnExchange(listen());
    expectAnExchange(listen({"localhost", 0}));
}

TEST_F(Tcp, CarriesBytesBothWaysOverIpv6) {
    if (!QTcpServer().listen(QHostAddress::LocalHostIPv6)) {
        GTEST_SKIP() << "This machine has no IPv6 loopback address";
    }
    expectAnExchange(listen({"::1", 0}));
}

TEST_F(Tcp, IgnoresAProxy) {
    QTcpServer proxy;
    ASSERT_TRUE(proxy.listen(QHostAddress::LocalHost));
    QNetworkProxy::setApplicationProxy(
        {QNetworkProxy::Socks5Proxy, "127.0.0.1", proxy.serverPort()});
    expectAnExchange(listen({"localhost", 0}));
    QNetworkProxy::setApplicationProxy({});
    EXPECT_FALSE(proxy.hasPendingConnections());
}

TEST_F(Tcp, SendsWithoutDelayFromBothEnds) {
    const auto guest = network->dial(listen());
    const LinkLog log(guest.get());
    ASSERT_TRUE(accepts(1));
    accepted[0]->send("x");
    ASSERT_TRUE(eventually([&] { return log.bytes == "x"; }));
    for (const Link* link : {guest.get(), accepted[0]}) {
        EXPECT_EQ(link->findChild<QTcpSocket*>()->socketOption(QTcpSocket::LowDelayOption), 1);
    }
}

TEST_F(Tcp, ARestartedHostTakesItsPortAgainAtOnce) {
    const Address address = listen();
    expectAnExchange(address);
    listener.reset();
    EXPECT_EQ(listen(address), address);
    expectAnExchange(address);
}

TEST_F(Tcp, SaysWhyItCannotListen) {
    const Address address = listen();
    EXPECT_EQ(listener->addresses(), QList{address});
    const auto second = network->listen(address);
    EXPECT_EQ(second->port(), 0);
    EXPECT_EQ(second->trouble(), QString("Another program is using port %1.").arg(address.port));
    EXPECT_EQ(network->listen({"maya", 0})->trouble(), "maya is not an address of this device.");
}

TEST_F(Tcp, ARefusedCallClosesFromTheEventLoop) {
    const Address address = listen();
    listener.reset();
    const auto guest = network->dial(address);
    const LinkLog log(guest.get());
    guest->send("anyone?");
    EXPECT_EQ(log.closings, 0);
    EXPECT_TRUE(eventually([&] { return log.closings == 1; }));
}

TEST_F(Tcp, AFloodArrivesWholeInBoundedPieces) {
    const auto guest = network->dial(listen());
    const QByteArray flood = QByteArray("0123456").repeated(300'000);
    guest->send(flood);
    ASSERT_TRUE(accepts(1));
    ASSERT_TRUE(eventually([&] { return heard[0]->bytes.size() == flood.size(); }));
    EXPECT_TRUE(heard[0]->bytes == flood);
    EXPECT_LE(heard[0]->largestPiece, platform::TcpLink::kLargestRead);
}

TEST_F(Tcp, APeerThatNeverReadsIsCutOff) {
    QTcpSocket deaf;
    deaf.setReadBufferSize(1);
    deaf.connectToHost("127.0.0.1", listen().port);
    ASSERT_TRUE(accepts(1));
    for (int megabytes = 0; megabytes < 100; ++megabytes) {
        accepted[0]->send(QByteArray(1 << 20, 'x'));
    }
    EXPECT_EQ(heard[0]->closings, 0);
    EXPECT_TRUE(eventually([&] { return heard[0]->closings == 1; }));
}

TEST_F(Tcp, ACrowdIsTurnedAwayUntilSomeoneLeaves) {
    const Address address = listen();
    std::vector<std::unique_ptr<Link>> crowd;
    while (crowd.size() < platform::TcpListener::kMostLinks) {
        crowd.push_back(network->dial(address));
        ASSERT_TRUE(accepts(crowd.size()));
    }
    const auto extra = network->dial(address);
    const LinkLog log(extra.get());
    ASSERT_TRUE(eventually([&] { return log.closings == 1; }));
    EXPECT_EQ(accepted.size(), crowd.size());
    accepted[0]->close();
    expectAnExchange(address);
}

}  // namespace
}  // namespace parlor::test
