#include "platform/nearby/android/listing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "platform/nearby/discovery.h"

namespace parlor::platform {

QList<Posting> postingsInListing(const QString& json) {
    QList<Posting> postings;
    for (const QJsonValue table : QJsonDocument::fromJson(json.toUtf8()).array()) {
        const QJsonObject entries = table["record"].toObject();
        TextRecord record;
        for (const QString& key : entries.keys()) {
            record[key.toUtf8()] = entries[key].toString().toUtf8();
        }
        auto posting = postingFrom(record);
        const int port = table["port"].toInt();
        if (!posting || port < 1 || port > std::numeric_limits<quint16>::max()) {
            continue;
        }
        for (const QJsonValue host : table["hosts"].toArray()) {
            posting->addresses.append({host.toString(), static_cast<quint16>(port)});
        }
        // IPv4 is the likelier to get through.
        std::stable_partition(posting->addresses.begin(), posting->addresses.end(),
                              [](const Address& address) { return !address.host.contains(':'); });
        if (!posting->addresses.isEmpty()) {
            postings.append(*posting);
        }
    }
    return postings;
}

}  // namespace parlor::platform
