#include "platform/nearby/permission.h"

namespace parlor::platform {

void askForBluetooth(BluetoothUse /*use*/, QObject* /*context*/,
                     const std::function<void(const QString& trouble)>& answer) {
    answer({});
}

}  // namespace parlor::platform
