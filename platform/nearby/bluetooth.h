#pragma once

#include "platform/nearby/network.h"

// Bluetooth LE. The build takes these from bluetooth/, or without Qt Bluetooth from absent/.
namespace parlor::platform {

std::unique_ptr<Door> bluetoothCentral(const QString& adapter);
std::unique_ptr<Door> bluetoothPeripheral(const QString& adapter);

}  // namespace parlor::platform
