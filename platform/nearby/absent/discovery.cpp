#include "platform/nearby/discovery.h"

namespace parlor::platform {
namespace {

class NoDiscovery : public Browser {
public:
    NoDiscovery() {
        setTrouble(
            Service::tr("This copy of Parlor cannot list tables. Guests can type the address."));
    }

    QList<ServiceRecord> tables() const override { return {}; }
};

}  // namespace

std::unique_ptr<Service> announceTable(const ServiceRecord& /*serviceRecord*/, quint16 /*port*/) {
    return std::make_unique<NoDiscovery>();
}

std::unique_ptr<Browser> browseTables() {
    return std::make_unique<NoDiscovery>();
}

}  // namespace parlor::platform
