#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/net/disconnect_reason.h"
#include "core/table/game_info.h"
#include "core/table/player.h"

namespace parlor::pb {
class Lobby;
}

namespace parlor::net {

// The next game as the host has arranged it, and who has been admitted.
struct Lobby {
    struct Device {
        DeviceId id = kHostDevice;
        bool ready = false;
        bool present = false;

        bool operator==(const Device&) const = default;
    };

    std::string hostName{};
    const GameInfo* info = nullptr;
    HouseRules rules{};
    Players players{};
    // The guests.
    std::vector<Device> devices{};
    // Whether a game is on the table, even a finished one.
    bool playing = false;

    // Null if there is none.
    const Device* device(DeviceId id) const;
    // The seats whose devices are away or have not said that they are ready.
    SeatSet unready() const;
    int onlookers() const;

    bool operator==(const Lobby&) const = default;
};

bool isFitName(std::string_view name);
Players withoutPins(Players players);

void write(const Lobby& lobby, pb::Lobby& message);
// Fails as HostIsNewer or Impossible.
Expected<Lobby, DisconnectReason> lobbyFrom(const pb::Lobby& message);

}  // namespace parlor::net
