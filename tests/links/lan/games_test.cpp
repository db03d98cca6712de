#include "tests/links/lan/lan.h"
#include "tests/links/support/party.h"

namespace parlor::test {
namespace {

const QString kMayasHearts = kSeededHearts + " --name Maya --listen :0";

using LanOf = ::testing::TestWithParam<Ip>;

TEST_P(LanOf, GuestsFindATableAndPlayToItsEnd) {
    Lan lan(GetParam());
    Party party;
    party.host(kMayasHearts + " --pace 0", lan.addWithAvahi().launcher());
    party.join("--host Maya --pace 0 --wait 100", lan.addWithAvahi().launcher());
    party.join("--host Maya --pace 0 --wait 100", lan.addWithAvahi().launcher());
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

INSTANTIATE_TEST_SUITE_P(Each, LanOf, ::testing::Values(Ip::V4, Ip::V6, Ip::LinkLocalV6),
                         [](const auto& each) {
                             return each.param == Ip::V4   ? "Ipv4"
                                    : each.param == Ip::V6 ? "Ipv6"
                                                           : "LinkLocalIpv6";
                         });

TEST(LanGame, AKilledGuestAndAKilledHostTakeUpTheirPlaces) {
    Lan lan(Ip::V6);
    Party party;
    Tool& host = party.host(kMayasHearts + " --pace 30", lan.addWithAvahi().launcher());
    Tool& found = party.join("--host Maya --pace 30 --wait 100", lan.addWithAvahi().launcher());
    Tool& typed = party.join(host.address() + " --pace 30", lan.add().launcher());

    ASSERT_TRUE(host.printsMoreLines(10));
    found.kill();
    ASSERT_TRUE(host.says("Guest1 is away"));
    found.restart();
    ASSERT_TRUE(host.printsMoreLines(10));
    host.kill();
    ASSERT_TRUE(typed.says("Looking for the table again"));
    host.restart();
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

TEST(LanGame, AGuestThatFallsSilentComesBackByItself) {
    Lan lan;
    const Device& hosting = lan.add();
    const Device& sleeper = lan.add();
    Party party;
    Tool& host = party.host(kMayasHearts + " --pace 0", hosting.launcher());
    Tool& guest = party.join(host.address() + " --pace 0", sleeper.launcher());
    sleeper.setCable(false);
    party.join(host.address() + " --pace 0", lan.add().launcher());
    ASSERT_TRUE(host.says("Guest1 is away"));
    ASSERT_TRUE(guest.says("Looking for the table again"));
    sleeper.setCable(true);
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

TEST(LanGame, GuestsFindAHostThatComesBackAtAnotherAddress) {
    Lan lan;
    const Device& hosting = lan.addWithAvahi();
    Party party;
    Tool& host = party.host(kMayasHearts + " --pace 0", hosting.launcher());
    const QString before = host.address();
    party.join(before + " --pace 0", lan.addWithAvahi().launcher());
    host.kill();
    hosting.run("ip address flush dev wire; ip address add 198.51.100.200/24 dev wire");
    host.restart();
    EXPECT_NE(host.address(), before);
    party.join(host.address() + " --pace 0", lan.add().launcher());
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

TEST(LanGame, ThirteenPlayPig) {
    Lan lan;
    Party party;
    Tool& host = party.host("pig --players 13 --listen :0 --pace 0", lan.add().launcher());
    for (int guest = 1; guest < 13; ++guest) {
        party.join(host.address() + " --pace 0", lan.add().launcher());
    }
    EXPECT_THAT(party.finish(), ::testing::ContainsRegex(R"("losers":\[[0-9]+\])"));
}

}  // namespace
}  // namespace parlor::test
