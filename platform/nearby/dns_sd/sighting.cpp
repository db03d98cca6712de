#include "platform/nearby/dns_sd/sighting.h"

#include <QNetworkInterface>
#include <QtEndian>

namespace parlor::platform {
namespace {

constexpr int kMostAnswers = 32;

QHostAddress addressIn(const void* data, std::uint16_t size, std::uint32_t device) {
    if (size == sizeof(quint32)) {
        return QHostAddress(qFromBigEndian<quint32>(data));
    }
    if (size != sizeof(Q_IPV6ADDR)) {
        return {};
    }
    QHostAddress address(static_cast<const quint8*>(data));
    if (address.isLinkLocal()) {
        address.setScopeId(QNetworkInterface::interfaceNameFromIndex(static_cast<int>(device)));
    }
    return address;
}

}  // namespace

Sighting::Sighting(const QByteArray& name, const QByteArray& domain) {
    connect(&resolving_, &Request::replied, this, [this] {
        if (std::exchange(lookedUp_, host_) != host_) {
            lookups_.clear();
            lookups_.push_back(lookUp(kDNSServiceType_A));
            lookups_.push_back(lookUp(kDNSServiceType_AAAA));
        }
        emit changed();
    });
    resolving_.start([this, name, domain](DNSServiceRef* reference) {
        return DNSServiceResolve(reference, 0, kDNSServiceInterfaceIndexAny, name.constData(),
                                 kServiceType, domain.constData(), &Sighting::noteService, this);
    });
}

std::optional<ServiceRecord> Sighting::serviceRecord() const {
    auto serviceRecord = serviceRecordFrom(record_);
    if (!serviceRecord || port_ == 0) {
        return std::nullopt;
    }
    QList<QHostAddress> all;
    for (const auto& lookup : lookups_) {
        all += lookup->found;
    }
    std::stable_partition(all.begin(), all.end(), [](const QHostAddress& address) {
        return !address.isLinkLocal() && !address.isLoopback();
    });
    for (const QHostAddress& address : std::as_const(all)) {
        serviceRecord->addresses.append({address.toString(), port_});
    }
    return all.isEmpty() ? std::nullopt : serviceRecord;
}

std::unique_ptr<Sighting::Lookup> Sighting::lookUp(std::uint16_t type) {
    auto made = std::make_unique<Lookup>();
    Lookup* lookup = made.get();
    connect(&lookup->request, &Request::replied, this, &Sighting::changed);
    connect(&lookup->request, &Request::failed, this, [this, lookup] {
        lookup->found.clear();
        emit changed();
    });
    lookup->request.start([lookup, host = host_, type](DNSServiceRef* reference) {
        return DNSServiceQueryRecord(reference, 0, kDNSServiceInterfaceIndexAny, host.constData(),
                                     type, kDNSServiceClass_IN, &Sighting::noteAddress, lookup);
    });
    return made;
}

void Sighting::noteService(DNSServiceRef /*reference*/, DNSServiceFlags /*flags*/,
                           std::uint32_t /*device*/, DNSServiceErrorType error,
                           const char* /*name*/, const char* host, std::uint16_t port,
                           std::uint16_t size, const unsigned char* text, void* context) {
    auto* self = static_cast<Sighting*>(context);
    if (self->resolving_.check(error)) {
        self->host_ = host;
        self->port_ = qFromBigEndian(port);
        self->record_ = decodeRecord(QByteArray(reinterpret_cast<const char*>(text), size));
    }
}

void Sighting::noteAddress(DNSServiceRef /*reference*/, DNSServiceFlags flags, std::uint32_t device,
                           DNSServiceErrorType error, const char* /*name*/, std::uint16_t /*type*/,
                           std::uint16_t /*recordClass*/, std::uint16_t size, const void* data,
                           std::uint32_t /*lifetime*/, void* context) {
    auto* lookup = static_cast<Lookup*>(context);
    if (!lookup->request.check(error)) {
        return;
    }
    const QHostAddress address = addressIn(data, size, device);
    if ((flags & kDNSServiceFlagsAdd) == 0) {
        lookup->found.removeOne(address);
    } else if (!address.isNull() && lookup->found.size() < kMostAnswers) {
        lookup->found.append(address);
    }
}

}  // namespace parlor::platform
