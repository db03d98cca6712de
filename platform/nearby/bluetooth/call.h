#pragma once

#include <QBluetoothDeviceInfo>
#include <QPointer>

#include "platform/nearby/bluetooth/radio_source.h"
#include "platform/nearby/packet_link.h"

namespace parlor::platform {

// A host's connection to one guest, from dialling to hanging up.
class Call : public QObject {
    Q_OBJECT

public:
    // The link will be the source's child.
    Call(const QBluetoothDeviceInfo& guest, const QBluetoothAddress& adapter, LinkSource* source);
    ~Call() override;

    bool isSettingUp() const { return deadline_.isActive(); }
    void end();

signals:
    void answered(parlor::platform::Link* link);
    void ended();

private:
    void openService();
    void subscribe();
    void greet();

    LinkSource* source_;
    Controller controller_;
    QPointer<QLowEnergyService> service_;
    QPointer<PacketLink> link_;
    QTimer deadline_;
    bool handedOver_ = false;
};

}  // namespace parlor::platform
