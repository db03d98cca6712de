#include "core/net/stored.h"

#include "core/match/save.h"
#include "tests/net/support/sim_room.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

std::string sample(const std::string& name) {
    return contentsOf(std::filesystem::path(PARLOR_SAMPLES) / name);
}

TEST(NearbyFiles, TheVersionOneSamplesOpenWhole) {
    const auto identity = net::decodeIdentity(sample("v1-identity"));
    ASSERT_TRUE(identity);
    EXPECT_EQ(*identity, (net::Key{1, 2, 3}));

    const auto table = net::decodeHostedTable(sample("v1-hosted-table"));
    ASSERT_TRUE(table);
    EXPECT_EQ(table->lobby.hostName, "Maya");
    EXPECT_EQ(table->lobby.players.at(1).device, 1);
    EXPECT_EQ(table->port, 7462);
    EXPECT_TRUE(table->setAside);
    EXPECT_EQ(table->raceTime, 1);
    EXPECT_EQ(net::decodeHostedTable(sample("v1-hosted-table-long-races"))->raceTime, 3);
    EXPECT_TRUE(table->members.at(1) ==
                (net::HostedTable::Member{1, net::KeyPair(net::Key{4}).open, 9}));
    const net::Host host({.identity = *identity}, *table, 0);
    EXPECT_EQ(host.table().members, table->members);
    EXPECT_EQ(host.match()->game().table()[kHand(1)].size(), 17);
    EXPECT_EQ(seatsAt(host.match()->players(), 1), SeatSet{1});

    const auto ticket = net::decodeTicket(sample("v1-ticket"));
    ASSERT_TRUE(ticket);
    EXPECT_TRUE(*ticket == (net::Ticket{host.notice().key,
                                        "Maya",
                                        "192.168.1.7:7462",
                                        {{.name = "Sam", .pin = "1234"}},
                                        true}));
}

TEST(NearbyFiles, ATableWhosePartsDoNotBelongTogetherIsDamaged) {
    const std::vector<std::function<void(net::HostedTable&)>> mistakes{
        [](auto& table) { table.members.pop_back(); },
        [](auto& table) { table.nextDevice = 1; },
        [](auto& table) { table.deal = 0; },
        [](auto& table) { table.raceTime = 0; },
        [](auto& table) { table.save.clear(); },
        [](auto& table) { table.save.pop_back(); },
        [](auto& table) { table.lobby.devices.clear(); }};
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        auto table = *net::decodeHostedTable(sample("v1-hosted-table"));
        mistakes[index](table);
        const auto decoded = net::decodeHostedTable(net::encodeHostedTable(table));
        EXPECT_TRUE(!decoded && decoded.error().kind == FileFault::Kind::Damaged) << index;
    }
}

// What a version 1 host and guest said to each other, from fixed keys. A later guest must still
// make the same game of the host's bytes, and a later host must still take the guest's.
class VersionOne : public ::testing::Test {
protected:
    static net::Key hostsEntropy() { return {5}; }
    static net::Key guestsEntropy() { return {6}; }
};

TEST_F(VersionOne, AGuestFollowsARecordedHost) {
    net::Guest guest({.identity = {4}, .entropy = &guestsEntropy, .people = {"Sam"}}, 0);
    guest.connected();
    guest.received(sample("v1-from-host.bytes"));
    ASSERT_NE(guest.sitting(), nullptr);
    EXPECT_EQ(toString(guest.matchingCards()), "KS QC KH JH");
    EXPECT_EQ(guest.sitting()->outlook.of(1).hand(), cardsOf("5D QS"));
    EXPECT_EQ(guest.sitting()->players.at(0).name, "Maya");
}

TEST_F(VersionOne, AHostTakesARecordedGuest) {
    net::Lobby lobby = lobbyOf("hearts", {{.name = "Maya"}});
    net::Host host({.identity = {1, 2, 3}, .entropy = &hostsEntropy, .admitAll = true}, {lobby}, 0);
    host.connected(1);
    const std::string bytes = sample("v1-from-guest.bytes");
    const auto joined = [&] { return host.lobby().players.size() == 2; };
    std::size_t sent = 0;
    while (!joined() && sent < bytes.size()) {
        host.received(1, bytes.substr(sent++, 1));
    }
    ASSERT_TRUE(joined());
    Players players = host.lobby().players;
    players.push_back({.name = "Pip", .colour = 2});
    host.arrange("Maya", *lobby.info, lobby.rules, players);
    auto table = deal("hearts passing=none", {"4H 9C 3D", "QS 5D 2C", "3S 6D 7C"});
    table.play(0, "play 9C");
    host.deal(table.release());
    host.received(1, bytes.substr(sent));
    EXPECT_EQ(host.match()->game().table().turn, 2);
}

}  // namespace
}  // namespace parlor::test
