#include "app/stations/host_station.h"

#include <gmock/gmock.h>

#include "core/games/catalogue.h"
#include "tests/links/support/waiting.h"

namespace parlor::test {
namespace {

TEST(HostStation, WhatArrivesTogetherIsSavedAndAnsweredOnce) {
    const auto network = platform::systemNetwork();
    app::NearbyFiles files({});
    app::HostStation station(*network, files,
                             {.host = {.entropy = app::systemKey}, .address = {"127.0.0.1", 0}},
                             {.lobby = {.info = catalogue().front()}});
    const std::array links{station.ownLink(), station.ownLink(), station.ownLink()};
    int rounds = 0;
    QObject::connect(&station, &app::HostStation::changed, [&] { ++rounds; });
    for (const auto& link : links) {
        link->send("\x05");
    }
    ASSERT_TRUE(eventually([&] { return rounds > 0; }));
    EXPECT_EQ(rounds, 1);
}

}  // namespace
}  // namespace parlor::test
