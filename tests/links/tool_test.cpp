#include "tests/links/support/party.h"
#include "tests/links/support/waiting.h"
#include "tests/support/each_game.h"

namespace parlor::test {
namespace {

const QString kLoopback = " --listen 127.0.0.1:0";

using EveryGameByTool = EachGame;

TEST_P(EveryGameByTool, EndsOnOneResult) {
    const int players = GetParam()->usualPlayers;
    const QString game = QString::fromStdString(std::string(GetParam()->id));
    Tool host(QString("host %1 --players %2 --admit-all --bot easy --pace 0 --seed 1")
                  .arg(game)
                  .arg(players) +
              kLoopback);
    std::vector<std::unique_ptr<Tool>> guests;
    while (std::ssize(guests) + 1 < players) {
        guests.push_back(
            std::make_unique<Tool>("join --name Zoë --bot medium --pace 0 " + host.address()));
    }
    ASSERT_EQ(host.finish(), 0);
    EXPECT_THAT(host.lastLine(), ::testing::HasSubstr("\"over\":true"));
    // There is no Avahi here, so any attempt to announce would have been mentioned.
    EXPECT_FALSE(host.errors().contains("typed address"));
    for (const auto& guest : guests) {
        EXPECT_EQ(guest->finish(), 0);
        EXPECT_EQ(guest->lastLine(), host.lastLine());
    }
}

INSTANTIATE_TEST_SUITE_P(Each, EveryGameByTool, everyGame(), gameName);

TEST(NearbyTool, KillsAtAnyPointChangeNothingInTheResult) {
    Party party;
    Tool& host = party.host(kSeededHearts + kLoopback + " --pace 10");
    Tool& first = party.join(host.address() + " --pace 10");
    Tool& second = party.join(host.address() + " --pace 10");
    for (Tool* victim : {&first, &host, &second, &host, &first}) {
        host.printsMoreLines(15);
        victim->restart();
    }
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

TEST(NearbyTool, SeatsSurviveKillsInTheLobbyAndResultsSurviveTheEnd) {
    Party party;
    Tool& host = party.host(kSeededHearts + kLoopback + " --pace 0");
    const QString address = host.address();
    Tool& first = party.join(address + " --pace 0");
    host.kill();
    first.restart();
    ASSERT_TRUE(first.says("Going back"));
    host.restart();
    EXPECT_EQ(host.address(), address);
    party.join(address + " --pace 0");
    EXPECT_EQ(party.finish(), resultOfSeededHearts());

    host.restart();
    first.restart();
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

void expectFailure(const QString& call, int status, const char* cause) {
    Tool tool(call);
    EXPECT_EQ(tool.finish(), status);
    EXPECT_EQ(tool.lastLine(), "");
    EXPECT_THAT(tool.errors().toStdString(), ::testing::HasSubstr(cause));
}

TEST(NearbyTool, AWrongCallExitsWithTwoAndNamesTheCause) {
    const QString host = "host --admit-all --bot easy" + kLoopback;
    const QString join = "join --name Maya --bot easy ";
    for (const auto& [call, cause] : std::vector<std::pair<QString, const char*>>{
             {host + " chess --players 2", "chess"},
             {host + " hearts --players 9", "3 to 7"},
             {host + " hearts --players 4 --rule moon=half", "moon"},
             {host + " war --players 2 --seed x", "seed"},
             {host + " war --players 2 --pace -1", "--pace"},
             {"host war --players 2 --bot easy" + kLoopback, "--admit-all"},
             {"host war --players 2 --admit-all --bot clever" + kLoopback, "clever"},
             {"host war --players 2 --admit-all --bot easy --listen 127.0.0.1:99999", "99999"},
             {join, "where the table is"},
             {join + "1:2:3", "not an address"},
             {join + "--bluetooth --adapter hci0", "--adapter"},
             {"join --host Tom --bot easy --name \" \"", "--name"}}) {
        expectFailure(call, 2, cause);
    }
}

TEST(NearbyTool, AnyOtherFailureExitsWithOneAndNamesTheCause) {
    const ScratchFolder folder;
    const QString state = " --state " + QString::fromStdString(folder.path());
    const QString war = "host war --players 2 --admit-all --bot easy --pace 600000";
    const QString join = "join --name Maya --bot easy --pace 600000 ";
    Tool host(war + kLoopback + state);
    const QString address = host.address();
    Tool guest(join + address);
    ASSERT_TRUE(host.says("begun"));

    expectFailure(join + address, 1, "The table is full");
    expectFailure(war + " --listen " + address, 1, "Another program is using port");
    expectFailure(war + kLoopback + state, 1, "another parlor-cli is using");
    expectFailure(war + kLoopback + state + "/lock/inside", 1, "cannot keep state");
    host.kill();
    expectFailure("host spit --players 2 --admit-all --bot easy" + kLoopback + state, 1,
                  "unfinished game of war");
    expectFailure(join + address + " --wait 1", 1, "no table answered");
    expectFailure(join + "--host Tom --wait 1", 1, "no table hosted by Tom");
    expectFailure("find --wait 1", 1, "address");
}

}  // namespace
}  // namespace parlor::test
