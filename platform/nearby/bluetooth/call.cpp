#include "platform/nearby/bluetooth/call.h"

#include <QLowEnergyConnectionParameters>
#include <QRandomGenerator>

namespace parlor::platform {
namespace {

// In milliseconds. The quickest that iPhones accept; Android's default is about 45.
QLowEnergyConnectionParameters briskPace() {
    QLowEnergyConnectionParameters pace;
    pace.setIntervalRange(15, 30);
    pace.setLatency(0);
    pace.setSupervisionTimeout(4000);
    return pace;
}

}  // namespace

Call::Call(const QBluetoothDeviceInfo& guest, const QBluetoothAddress& adapter, LinkSource* source)
    : source_(source),
      controller_(adapter.isNull() ? QLowEnergyController::createCentral(guest)
                                   : QLowEnergyController::createCentral(guest, adapter)) {
    QLowEnergyController* controller = controller_.get();
    connect(controller, &QLowEnergyController::connected, controller,
            &QLowEnergyController::discoverServices);
    connect(controller, &QLowEnergyController::discoveryFinished, this, &Call::openService);
    connect(controller, &QLowEnergyController::disconnected, this, &Call::end,
            Qt::QueuedConnection);
    connect(controller, &QLowEnergyController::errorOccurred, this, &Call::end,
            Qt::QueuedConnection);
    connect(&deadline_, &QTimer::timeout, this, &Call::end);
    deadline_.start(kLongestSetUp);
    controller->connectToDevice();
}

Call::~Call() {
    if (link_ && handedOver_) {
        link_->cutOff();
    } else if (link_) {
        link_->disconnect(this);
        delete link_;
    }
}

void Call::end() {
    if (controller_) {
        deadline_.stop();
        if (link_) {
            link_->disconnect(this);
            link_->cutOff();
        }
        controller_.reset();
        emit ended();
    }
}

void Call::openService() {
    service_ = controller_->createServiceObject(kGuestService, controller_.get());
    if (!service_) {
        deadline_.start(0);
        return;
    }
    connect(service_, &QLowEnergyService::stateChanged, this,
            [this](QLowEnergyService::ServiceState state) {
                if (state == QLowEnergyService::RemoteServiceDiscovered) {
                    subscribe();
                } else if (state == QLowEnergyService::InvalidService) {
                    QTimer::singleShot(0, this, &Call::end);
                }
            });
    connect(service_, &QLowEnergyService::descriptorWritten, this, &Call::greet,
            Qt::SingleShotConnection);
    service_->discoverDetails(QLowEnergyService::SkipValueDiscovery);
}

void Call::subscribe() {
    const auto subscription = service_->characteristic(kToHost).clientCharacteristicConfiguration();
    if (subscription.isValid() && service_->characteristic(kToGuest).isValid()) {
        service_->writeDescriptor(subscription, QLowEnergyCharacteristic::CCCDEnableNotification);
    } else {
        deadline_.start(0);
    }
}

void Call::greet() {
    controller_->requestConnectionUpdate(briskPace());
    const auto tag = static_cast<quint8>(QRandomGenerator::global()->generate());
    link_ = new PacketLink(Chunker::Side::Host, tag, source_);
    connect(service_, &QLowEnergyService::characteristicChanged, link_,
            [this](const QLowEnergyCharacteristic& source, const QByteArray& packet) {
                if (source.uuid() == QBluetoothUuid(kToHost)) {
                    link_->takePacket(packet);
                }
            });
    // A write that fails is a lost packet, which the link sends again.
    connect(link_, &PacketLink::packetReady, this,
            [this, sink = service_->characteristic(kToGuest)](const QByteArray& packet) {
                service_->writeCharacteristic(sink, packet,
                                              QLowEnergyService::WriteWithoutResponse);
            });
    connect(link_, &PacketLink::answered, this, [this] {
        deadline_.stop();
        handedOver_ = true;
        emit answered(link_);
    });
    connect(link_, &Link::closed, this, &Call::end, Qt::QueuedConnection);
    connect(link_, &QObject::destroyed, this, &Call::end, Qt::QueuedConnection);
}

}  // namespace parlor::platform
