#include <QtEndian>

#include "platform/nearby/discovery.h"
#include "platform/nearby/dns_sd/request.h"

namespace parlor::platform {
namespace {

class Announcement : public Service {
public:
    Announcement(const ServiceRecord& serviceRecord, quint16 port) {
        connect(&request_, &Request::failed, this, &Announcement::setTrouble);
        request_.start([this, name = serviceName(serviceRecord, port).toUtf8(),
                        text = encodeRecord(recordOf(serviceRecord)),
                        port](DNSServiceRef* reference) {
            return DNSServiceRegister(reference, 0, kDNSServiceInterfaceIndexAny, name.constData(),
                                      kServiceType, nullptr, nullptr, qToBigEndian(port),
                                      static_cast<std::uint16_t>(text.size()), text.constData(),
                                      &Announcement::note, this);
        });
        connect(&request_, &Request::replied, this, [this] {
            if (std::exchange(registered_, false)) {
                setTrouble({});
            }
        });
    }

private:
    static void note(DNSServiceRef /*reference*/, DNSServiceFlags /*flags*/,
                     DNSServiceErrorType error, const char* /*name*/, const char* /*type*/,
                     const char* /*domain*/, void* context) {
        auto* self = static_cast<Announcement*>(context);
        self->registered_ = self->request_.check(error);
    }

    bool registered_ = false;
    Request request_;
};

}  // namespace

std::unique_ptr<Service> announceTable(const ServiceRecord& serviceRecord, quint16 port) {
    return std::make_unique<Announcement>(serviceRecord, port);
}

}  // namespace parlor::platform
