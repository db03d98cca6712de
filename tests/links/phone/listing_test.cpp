#include "platform/nearby/android/listing.h"

#include <gmock/gmock.h>

namespace parlor::test {
namespace {

using platform::ServiceRecord;
using platform::serviceRecordsIn;

TEST(AndroidListing, GivesEachTableWithItsIpv4AddressFirst) {
    const QList<ServiceRecord> expected{
        {"ab12", "Maÿa", "hearts", {{"192.0.2.7", 7462}, {"fe80::1%wlan0", 7462}}}};
    EXPECT_TRUE(serviceRecordsIn(R"([{"hosts": ["fe80::1%wlan0", "192.0.2.7"], "port": 7462,
        "record": {"key": "AB12", "name": "Maÿa", "game": "hearts"}}])") == expected);
}

TEST(AndroidListing, LeavesOutWhatCannotBeJoined) {
    for (const char* json :
         {"", "{}", "[7]", R"([{"hosts": ["192.0.2.7"], "port": 1, "record": {"key": "?"}}])",
          R"([{"hosts": ["192.0.2.7"], "port": 0, "record": {"key": "ab"}}])",
          R"([{"hosts": ["192.0.2.7"], "port": 65536, "record": {"key": "ab"}}])",
          R"([{"hosts": [], "port": 1, "record": {"key": "ab"}}])"}) {
        EXPECT_TRUE(serviceRecordsIn(json).isEmpty()) << json;
    }
}

}  // namespace
}  // namespace parlor::test
