#pragma once

#include "platform/nearby/network.h"

// Bluetooth LE. The build takes these from bluetooth/, or without Qt Bluetooth from absent/.
namespace parlor::platform {

std::unique_ptr<LinkSource> bluetoothCentral(const QString& adapter);
std::unique_ptr<LinkSource> bluetoothPeripheral(const QString& adapter);

}  // namespace parlor::platform
