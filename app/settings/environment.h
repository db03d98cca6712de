#pragma once

#include <functional>

#include "platform/device/device.h"
#include "platform/feedback/feedback.h"
#include "platform/nearby/network.h"
#include "platform/storage/files.h"

namespace parlor::app {

// What the app takes from the world outside it.
struct Environment {
    platform::Path dataFolder;
    platform::Feedback* feedback = nullptr;
    std::function<Random()> newSeed = &platform::systemRandom;
    // How many times faster than life the clock and all animation run.
    double speed = 1;
    platform::Device* device = nullptr;
    platform::Network* network = nullptr;
    // Who goes first at a new table of so many players.
    std::function<Seat(int players)> drawOpener = [](int players) {
        return platform::systemRandom().below(players);
    };
};

}  // namespace parlor::app
