#pragma once

#include <span>
#include <string>

#include "core/net/lobby.h"

// Where a guest's people sit: in the bots' chairs first, then in new ones.
namespace parlor::net {

// `seats` is the most that the table may have.
bool hasRoomFor(const Lobby& lobby, std::size_t people, int seats);
void seat(Lobby& lobby, DeviceId device, std::span<const std::string> people);
void unseat(Lobby& lobby, DeviceId device);

}  // namespace parlor::net
