#include <QLowEnergyAdvertisingParameters>
#include <QLowEnergyCharacteristicData>
#include <QLowEnergyDescriptorData>
#include <QLowEnergyServiceData>
#include <QPointer>

#include "platform/nearby/bluetooth.h"
#include "platform/nearby/bluetooth/radio_source.h"
#include "platform/nearby/packet_link.h"

namespace parlor::platform {
namespace {

// Advertising can stop without a word, as when the radio is turned off and on between two looks.
constexpr std::chrono::seconds kAdvertiseAfresh{60};

QLowEnergyCharacteristicData channel(QUuid id, QLowEnergyCharacteristic::PropertyTypes use) {
    QLowEnergyCharacteristicData data;
    data.setUuid(id);
    data.setProperties(use);
    data.setValueLength(0, Chunker::kLargestPacket);
    return data;
}

QLowEnergyServiceData guestService() {
    auto toHost = channel(kToHost, QLowEnergyCharacteristic::Notify);
    toHost.addDescriptor({QBluetoothUuid::DescriptorType::ClientCharacteristicConfiguration,
                          QLowEnergyCharacteristic::CCCDDisable});
    QLowEnergyServiceData service;
    service.setType(QLowEnergyServiceData::ServiceTypePrimary);
    service.setUuid(kGuestService);
    service.addCharacteristic(channel(kToGuest, QLowEnergyCharacteristic::WriteNoResponse));
    service.addCharacteristic(toHost);
    return service;
}

// A controller serves one host and is then replaced, as its services do not survive a disconnect.
class Peripheral : public RadioSource {
public:
    explicit Peripheral(const QString& adapter) : RadioSource(BluetoothUse::Advertise, adapter) {
        restart_.setSingleShot(true);
        connect(&restart_, &QTimer::timeout, this, &Peripheral::halt);
    }
    ~Peripheral() override { Peripheral::halt(); }

private:
    void work() override {
        if (!controller_) {
            advertise();
        }
    }

    void halt() override {
        restart_.stop();
        if (link_) {
            link_->disconnect(this);
            link_->cutOff();
            link_.clear();
        }
        controller_.reset();
    }

    void haltSoon() { restart_.start(0); }

    void advertise() {
        restart_.start(kAdvertiseAfresh);
        controller_.reset(adapter().isNull() ? QLowEnergyController::createPeripheral()
                                             : QLowEnergyController::createPeripheral(adapter()));
        QLowEnergyController* controller = controller_.get();
        connect(controller, &QLowEnergyController::errorOccurred, this, &Peripheral::explain);
        connect(controller, &QLowEnergyController::disconnected, this, &Peripheral::haltSoon);
        connect(controller, &QLowEnergyController::connected, this, [this] {
            if (!link_) {
                restart_.start(kLongestSetUp);
            }
        });
        service_ = controller->addService(guestService(), controller);
        if (!service_ || controller->error() != QLowEnergyController::NoError) {
            explain(QLowEnergyController::AdvertisingError);
            return;
        }
        connect(service_, &QLowEnergyService::characteristicChanged, this, &Peripheral::take);

        // The service alone: Android fails above 31 bytes, and a name would be for all to see.
        QLowEnergyAdvertisingData data;
        data.setDiscoverability(QLowEnergyAdvertisingData::DiscoverabilityGeneral);
        data.setServices({kGuestService});
        QLowEnergyAdvertisingParameters pace;
        pace.setInterval(100, 150);
        controller->startAdvertising(pace, data);
    }

    void explain(QLowEnergyController::Error error) {
        haltSoon();
        if (error == QLowEnergyController::InvalidBluetoothAdapterError) {
            reportFault(turnedOff());
        } else if (error == QLowEnergyController::AdvertisingError) {
            reportFault(Service::tr("This device cannot make itself known over Bluetooth."));
        }
    }

    void take(const QLowEnergyCharacteristic& target, const QByteArray& packet) {
        if (target.uuid() != QBluetoothUuid(kToGuest)) {
            return;
        }
        // A hello starts the link, since an iPhone is not told who connects or leaves.
        if (const auto tag = Chunker::tagOfHello(packet.toStdString()); tag && !link_) {
            open(*tag);
        }
        if (link_) {
            link_->takePacket(packet);
        }
    }

    void open(quint8 tag) {
        restart_.stop();
        link_ = new PacketLink(Chunker::Side::Guest, tag, this);
        connect(link_, &PacketLink::packetReady, this,
                [this, sink = service_->characteristic(kToHost)](const QByteArray& packet) {
                    service_->writeCharacteristic(sink, packet);
                });
        connect(link_, &PacketLink::answered, this, [this] { emit arrived(link_); });
        connect(link_, &Link::closed, this, &Peripheral::haltSoon);
        connect(link_, &QObject::destroyed, this, &Peripheral::haltSoon);
    }

    Controller controller_;
    QPointer<QLowEnergyService> service_;
    QPointer<PacketLink> link_;
    QTimer restart_;
};

}  // namespace

std::unique_ptr<LinkSource> bluetoothPeripheral(const QString& adapter) {
    return std::make_unique<Peripheral>(adapter);
}

}  // namespace parlor::platform
