#pragma once

#include <QObject>
#include <functional>

// The build takes this from desktop/, or on a phone from phone/. It needs only Qt Core.
namespace parlor::platform {

enum class BluetoothUse : std::uint8_t { Seek, Advertise };

// Prompts the player if the system wants that. Answers once, now or later, unless `context` has
// gone: with nothing if Bluetooth may be used, or else a sentence that says what to do. After a
// refusal it is called again every few seconds, and must then look without prompting again.
void askForBluetooth(BluetoothUse use, QObject* context,
                     const std::function<void(const QString& trouble)>& answer);

}  // namespace parlor::platform
