#include <gmock/gmock.h>

#include <QProcess>

#include "platform/nearby/network.h"
#include "tests/links/radio/adapters.h"
#include "tests/links/support/waiting.h"

namespace parlor::test {
namespace {

// A source, with the links that have come through it.
struct Arrivals {
    explicit Arrivals(std::unique_ptr<platform::LinkSource> opened) : source(std::move(opened)) {
        QObject::connect(source.get(), &platform::LinkSource::arrived,
                         [this](platform::Link* link) {
                             links.push_back(link);
                             logs.push_back(std::make_unique<LinkLog>(link));
                         });
    }

    bool gets(std::size_t count) const {
        return eventually([&] { return links.size() == count; });
    }
    bool says(const QString& trouble) const {
        return eventually([&] { return source->trouble() == trouble; });
    }

    std::unique_ptr<platform::LinkSource> source;
    std::vector<platform::Link*> links;
    std::vector<std::unique_ptr<LinkLog>> logs;
};

void expectBytesBothWays(const Arrivals& host, const Arrivals& guest, const QByteArray& word) {
    const QByteArray down = ("to " + word).repeated(2000);
    const QByteArray up = ("from " + word).repeated(500);
    host.links.back()->send(down);
    guest.links.back()->send(up);
    EXPECT_TRUE(eventually(
        [&] { return guest.logs.back()->bytes == down && host.logs.back()->bytes == up; }));
}

void power(int adapter, const QString& state) {
    QProcess manager;
    manager.start("btmgmt", {"--index", QString::number(adapter), "power", state});
    ASSERT_TRUE(manager.waitForFinished());
}

TEST(Radio, EachOfTwoGuestsGetsOnlyItsOwnBytes) {
    const Arrivals host(platform::systemNetwork(kHostAdapter)->seekGuests());
    const Arrivals first(platform::systemNetwork(kFirstAdapter)->awaitHosts());
    ASSERT_TRUE(host.gets(1) && first.gets(1));
    expectBytesBothWays(host, first, "first");

    first.logs[0]->bytes.clear();
    const Arrivals second(platform::systemNetwork(kSecondAdapter)->awaitHosts());
    ASSERT_TRUE(host.gets(2) && second.gets(1));
    expectBytesBothWays(host, second, "second");
    host.links[0]->send("still here");
    EXPECT_TRUE(eventually([&] { return first.logs[0]->bytes == "still here"; }));
}

TEST(Radio, TheHostCallsAgainWhoeverHungUp) {
    const Arrivals host(platform::systemNetwork(kHostAdapter)->seekGuests());
    const Arrivals guest(platform::systemNetwork(kFirstAdapter)->awaitHosts());
    std::size_t calls = 1;
    ASSERT_TRUE(host.gets(calls) && guest.gets(calls));
    for (const auto& [leaving, left] : {std::pair{&host, &guest}, std::pair{&guest, &host}}) {
        leaving->links.back()->send("goodbye");
        leaving->links.back()->close();
        ++calls;
        ASSERT_TRUE(host.gets(calls) && guest.gets(calls));
        EXPECT_EQ(left->logs[calls - 2]->bytes, "goodbye");
        EXPECT_EQ(left->logs[calls - 2]->closings, 1);
        EXPECT_EQ(leaving->logs[calls - 2]->closings, 1);
    }
    expectBytesBothWays(host, guest, "again");
}

TEST(Radio, SaysWhenItIsOffAndRecoversWhenItIsOn) {
    const Arrivals missing(platform::systemNetwork("00:11:22:33:44:55")->seekGuests());
    EXPECT_TRUE(missing.says("There is no Bluetooth adapter 00:11:22:33:44:55."));

    const Arrivals host(platform::systemNetwork(kHostAdapter)->seekGuests());
    const Arrivals guest(platform::systemNetwork(kFirstAdapter)->awaitHosts());
    ASSERT_TRUE(host.gets(1) && guest.gets(1));
    for (const int adapter : {0, 1}) {
        const Arrivals& side = adapter == 0 ? host : guest;
        power(adapter, "off");
        EXPECT_TRUE(side.says("Bluetooth is turned off."));
        power(adapter, "on");
        EXPECT_TRUE(side.says(""));
        ASSERT_TRUE(host.gets(adapter + 2) && guest.gets(adapter + 2));
    }
    expectBytesBothWays(host, guest, "back");
}

}  // namespace
}  // namespace parlor::test
