#include "platform/device/device.h"

namespace parlor::platform {

std::unique_ptr<Device> systemDevice() {
    return std::make_unique<Device>();
}

}  // namespace parlor::platform
