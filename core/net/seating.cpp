#include "core/net/seating.h"

#include <algorithm>

#include "core/net/protocol_limits.h"

namespace parlor::net {

bool hasRoomFor(const Lobby& lobby, std::size_t people, int seats) {
    return people == 0 ? lobby.onlookers() < kMostOnlookers
                       : std::cmp_less_equal(peopleAmong(lobby.players).size() + people, seats);
}

void seat(Lobby& lobby, DeviceId device, std::span<const std::string> people) {
    Players& players = lobby.players;
    lobby.devices.push_back({.id = device});
    for (const std::string& name : people) {
        Player person{.name = name, .device = device};
        const auto bot = std::find_if(players.begin(), players.end(),
                                      [](const Player& player) { return player.bot.has_value(); });
        if (bot != players.end()) {
            person.colour = bot->colour;
            *bot = person;
            continue;
        }
        while (std::any_of(players.begin(), players.end(),
                           [&](const Player& other) { return other.colour == person.colour; })) {
            ++person.colour;
        }
        players.push_back(person);
    }
}

void unseat(Lobby& lobby, DeviceId device) {
    std::erase_if(lobby.players, [&](const Player& player) { return player.device == device; });
    std::erase_if(lobby.devices, [&](const Lobby::Device& guest) { return guest.id == device; });
}

}  // namespace parlor::net
