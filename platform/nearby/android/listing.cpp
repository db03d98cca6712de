#include "platform/nearby/android/listing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "platform/nearby/discovery.h"

namespace parlor::platform {

QList<ServiceRecord> serviceRecordsIn(const QString& json) {
    QList<ServiceRecord> serviceRecords;
    for (const QJsonValue table : QJsonDocument::fromJson(json.toUtf8()).array()) {
        const QJsonObject entries = table["record"].toObject();
        TextRecord record;
        for (const QString& key : entries.keys()) {
            record[key.toUtf8()] = entries[key].toString().toUtf8();
        }
        auto serviceRecord = serviceRecordFrom(record);
        const int port = table["port"].toInt();
        if (!serviceRecord || port < 1 || port > std::numeric_limits<quint16>::max()) {
            continue;
        }
        for (const QJsonValue host : table["hosts"].toArray()) {
            serviceRecord->addresses.append({host.toString(), static_cast<quint16>(port)});
        }
        // IPv4 is the likelier to get through.
        std::stable_partition(serviceRecord->addresses.begin(), serviceRecord->addresses.end(),
                              [](const Address& address) { return !address.host.contains(':'); });
        if (!serviceRecord->addresses.isEmpty()) {
            serviceRecords.append(*serviceRecord);
        }
    }
    return serviceRecords;
}

}  // namespace parlor::platform
