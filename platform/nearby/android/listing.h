#pragma once

#include "platform/nearby/network.h"

namespace parlor::platform {

// The tables in the JSON that Browser.java writes, less any that cannot be joined.
QList<ServiceRecord> serviceRecordsIn(const QString& json);

}  // namespace parlor::platform
