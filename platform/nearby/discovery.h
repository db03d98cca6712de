#pragma once

#include <QMap>

#include "platform/nearby/network.h"

// DNS-SD. The build takes announceTable() and browseTables() from one folder: dns_sd/ on Linux and
// Apple's systems, android/ on Android, or else absent/.
namespace parlor::platform {

inline constexpr auto kServiceType = "_parlor._tcp";
// A browser ignores any more than this.
inline constexpr int kMostTables = 32;

// Each keeps trying for as long as it lives, and signals only on the thread that made it.
std::unique_ptr<Service> announceTable(const ServiceRecord& serviceRecord, quint16 port);
std::unique_ptr<Browser> browseTables();

// The TXT record. Its keys are a public interface: add to them, never change them.
using TextRecord = QMap<QByteArray, QByteArray>;

TextRecord recordOf(const ServiceRecord& serviceRecord);
// Nothing unless it has a well-formed key. The name is made fit to show.
std::optional<ServiceRecord> serviceRecordFrom(const TextRecord& record);

// As it travels: each "key=value" follows a byte that gives its length.
QByteArray encodeRecord(const TextRecord& record);
TextRecord decodeRecord(const QByteArray& bytes);

// A host that died leaves its record behind for a while. Given records oldest first, this keeps
// each key's latest, with the addresses of all, so that a copy cannot hide the real one.
QList<ServiceRecord> oneForEachKey(const QList<ServiceRecord>& serviceRecords);

// A name for the service that differs whenever the record or the port does. Browsers resolve a
// name only once, so this is how they learn of a change.
QString serviceName(const ServiceRecord& serviceRecord, quint16 port);

}  // namespace parlor::platform
