#include "platform/nearby/bluetooth.h"

namespace parlor::platform {
namespace {

class NoBluetooth : public LinkSource {
public:
    NoBluetooth() { setTrouble(Service::tr("This copy of Parlor was built without Bluetooth.")); }
};

}  // namespace

std::unique_ptr<LinkSource> bluetoothCentral(const QString& /*adapter*/) {
    return std::make_unique<NoBluetooth>();
}

std::unique_ptr<LinkSource> bluetoothPeripheral(const QString& /*adapter*/) {
    return std::make_unique<NoBluetooth>();
}

}  // namespace parlor::platform
