#pragma once

#include <QHostAddress>
#include <vector>

#include "platform/nearby/discovery.h"
#include "platform/nearby/dns_sd/request.h"

namespace parlor::platform {

// Follows one service's name to its record, its port and its host's addresses.
class Sighting : public QObject {
    Q_OBJECT

public:
    Sighting(const QByteArray& name, const QByteArray& domain);

    // Nothing until there is an address to call.
    std::optional<ServiceRecord> serviceRecord() const;

signals:
    void changed();

private:
    // One for IPv4 and one for IPv6. Avahi has no DNSServiceGetAddrInfo, and the C library knows
    // ".local" only if a plug-in is installed.
    struct Lookup {
        // With an entry for each interface and protocol that it was heard on.
        QList<QHostAddress> found;
        Request request;
    };

    static void noteService(DNSServiceRef reference, DNSServiceFlags flags, std::uint32_t device,
                            DNSServiceErrorType error, const char* name, const char* host,
                            std::uint16_t port, std::uint16_t size, const unsigned char* text,
                            void* context);
    static void noteAddress(DNSServiceRef reference, DNSServiceFlags flags, std::uint32_t device,
                            DNSServiceErrorType error, const char* name, std::uint16_t type,
                            std::uint16_t recordClass, std::uint16_t size, const void* data,
                            std::uint32_t lifetime, void* context);
    std::unique_ptr<Lookup> lookUp(std::uint16_t type);

    TextRecord record_;
    QByteArray host_;
    QByteArray lookedUp_;
    quint16 port_ = 0;
    Request resolving_;
    std::vector<std::unique_ptr<Lookup>> lookups_;
};

}  // namespace parlor::platform
