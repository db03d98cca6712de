#include "core/net/lobby.h"

#include <algorithm>

#include "core/games/catalogue.h"
#include "core/net/protocol_limits.h"
#include "core/proto/net.pb.h"
#include "core/storage/file_format.h"
#include "core/storage/messages.h"
#include "core/table/words.h"

namespace parlor::net {

const Lobby::Device* Lobby::device(DeviceId id) const {
    const auto found = std::find_if(devices.begin(), devices.end(),
                                    [&](const Device& known) { return known.id == id; });
    return found == devices.end() ? nullptr : &*found;
}

SeatSet Lobby::unready() const {
    SeatSet seats;
    for (const Device& guest : devices) {
        seats = guest.ready && guest.present ? seats : seats | seatsAt(players, guest.id);
    }
    return seats;
}

int Lobby::onlookers() const {
    return static_cast<int>(std::count_if(devices.begin(), devices.end(), [&](const Device& guest) {
        return seatsAt(players, guest.id).empty();
    }));
}

bool isFitName(std::string_view name) {
    const auto control = [](char letter) { return static_cast<std::uint8_t>(letter) < ' '; };
    return !trimmed(name).empty() && name.size() <= kMostNameBytes &&
           std::none_of(name.begin(), name.end(), control);
}

Players withoutPins(Players players) {
    for (Player& player : players) {
        player.pin.clear();
        player.pinWasReset = false;
    }
    return players;
}

void write(const Lobby& lobby, pb::Lobby& message) {
    message.set_host_name(lobby.hostName);
    message.set_game(std::string(lobby.info->id));
    write(lobby.rules, *message.mutable_rules());
    for (const Player& player : lobby.players) {
        toMessage(player, *message.add_players());
    }
    for (const auto& [id, ready, present] : lobby.devices) {
        auto& device = *message.add_devices();
        device.set_id(id);
        device.set_ready(ready);
        device.set_present(present);
    }
    message.set_playing(lobby.playing);
}

Expected<Lobby, DisconnectReason> lobbyFrom(const pb::Lobby& message) {
    const auto info = findGame(message.game());
    if (!info) {
        return DisconnectReason::HostIsNewer;
    }
    const auto rules = rulesOf(**info, message.rules());
    if (!rules) {
        return DisconnectReason::HostIsNewer;
    }
    if (message.players_size() > kMaxSeats || message.devices_size() > kMaxSeats + kMostOnlookers ||
        message.host_name().size() > kMostNameBytes) {
        return DisconnectReason::Impossible;
    }
    Lobby lobby{.hostName = message.host_name(),
                .info = *info,
                .rules = *rules,
                .playing = message.playing()};
    for (const auto& device : message.devices()) {
        if (device.id() <= kHostDevice || lobby.device(device.id()) != nullptr) {
            return DisconnectReason::Impossible;
        }
        lobby.devices.push_back({device.id(), device.ready(), device.present()});
    }
    for (const auto& written : message.players()) {
        const auto player = fromMessage(written);
        if (!player || !isFitName(player->name) ||
            (player->device != kHostDevice && lobby.device(player->device) == nullptr)) {
            return DisconnectReason::Impossible;
        }
        lobby.players.push_back(*player);
    }
    return lobby;
}

}  // namespace parlor::net
