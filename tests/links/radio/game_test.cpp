#include "tests/links/radio/adapters.h"
#include "tests/links/support/party.h"

namespace parlor::test {
namespace {

// The guests are given no address, so the radio is their only way to the table.
QString byRadio(const char* adapter) {
    return QString(" --pace 0 --bluetooth --adapter ") + adapter;
}

const QString kRadioHost =
    kSeededHearts + " --name Maya --listen 127.0.0.1:0" + byRadio(kHostAdapter);

TEST(RadioGame, AHostAndTwoGuestsPlayHearts) {
    Party party;
    party.host(kRadioHost);
    party.join(byRadio(kFirstAdapter));
    party.join(byRadio(kSecondAdapter) + " --host Maya");
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

TEST(RadioGame, AtAMixedTableAKilledGuestAndAKilledHostComeBack) {
    Party party;
    Tool& host = party.host(kRadioHost);
    Tool& guest = party.join(byRadio(kFirstAdapter));
    party.join(host.address() + " --pace 100");
    for (Tool* victim : {&guest, &host}) {
        ASSERT_TRUE(host.printsMoreLines(15));
        victim->restart();
    }
    EXPECT_EQ(party.finish(), resultOfSeededHearts());
}

}  // namespace
}  // namespace parlor::test
