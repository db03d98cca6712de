#include "platform/nearby/dns_sd/sighting.h"

namespace parlor::platform {
namespace {

class DnsSdBrowser : public Browser {
public:
    DnsSdBrowser() {
        // A listener may delete the browser, which must not be in the middle of a reply then.
        publishing_.setSingleShot(true);
        connect(&publishing_, &QTimer::timeout, this, &DnsSdBrowser::publish);
        connect(&request_, &Request::replied, this, &DnsSdBrowser::follow);
        connect(&request_, &Request::accepted, this, [this] { setTrouble({}); });
        connect(&request_, &Request::failed, this, [this](const QString& trouble) {
            names_.clear();
            publishing_.start();
            setTrouble(trouble);
        });
        request_.start([this](DNSServiceRef* reference) {
            return DNSServiceBrowse(reference, 0, kDNSServiceInterfaceIndexAny, kServiceType,
                                    nullptr, &DnsSdBrowser::note, this);
        });
    }

    QList<ServiceRecord> tables() const override { return tables_; }

private:
    struct Name {
        QByteArray name{};
        QByteArray domain{};
        // It is added and removed once for each interface and protocol.
        int times = 0;
        std::unique_ptr<Sighting> sighting{};
    };

    static void note(DNSServiceRef /*reference*/, DNSServiceFlags flags, std::uint32_t /*device*/,
                     DNSServiceErrorType error, const char* name, const char* /*type*/,
                     const char* domain, void* context) {
        auto* self = static_cast<DnsSdBrowser*>(context);
        if (self->request_.check(error)) {
            self->count(name, domain, (flags & kDNSServiceFlagsAdd) != 0 ? 1 : -1);
        }
    }

    void count(const QByteArray& name, const QByteArray& domain, int change) {
        const auto known = std::find_if(names_.begin(), names_.end(), [&](const Name& each) {
            return each.name == name && each.domain == domain;
        });
        if (known != names_.end()) {
            known->times += change;
        } else if (change > 0 && names_.size() < kMostTables) {
            names_.push_back({.name = name, .domain = domain, .times = 1});
        }
    }

    void follow() {
        std::erase_if(names_, [](const Name& each) { return each.times <= 0; });
        for (Name& each : names_) {
            if (!each.sighting) {
                each.sighting = std::make_unique<Sighting>(each.name, each.domain);
                connect(each.sighting.get(), &Sighting::changed, this,
                        [this] { publishing_.start(); });
            }
        }
        publishing_.start();
    }

    void publish() {
        QList<ServiceRecord> heard;
        for (const Name& each : names_) {
            if (const auto serviceRecord = each.sighting->serviceRecord()) {
                heard.append(*serviceRecord);
            }
        }
        const QList<ServiceRecord> tables = oneForEachKey(heard);
        if (std::exchange(tables_, tables) != tables) {
            emit changed();
        }
    }

    std::vector<Name> names_;
    QList<ServiceRecord> tables_;
    QTimer publishing_;
    Request request_;
};

}  // namespace

std::unique_ptr<Browser> browseTables() {
    return std::make_unique<DnsSdBrowser>();
}

}  // namespace parlor::platform
