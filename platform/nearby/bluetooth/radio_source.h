#pragma once

#include <QBluetoothAddress>
#include <QBluetoothUuid>
#include <QLowEnergyController>
#include <QTimer>

#include "platform/nearby/network.h"
#include "platform/nearby/permission.h"

namespace parlor::platform {

// A guest's GATT service. These are a public interface.
inline constexpr QUuid kGuestService{0x8d1c7a40, 0x52be, 0x4f0e, 0x9b, 0x63, 0x2e,
                                     0x71,       0xc4,   0x05,   0xd8, 0xa9};
// The host writes packets to this, without response.
inline constexpr QUuid kToGuest{0x8d1c7a41, 0x52be, 0x4f0e, 0x9b, 0x63, 0x2e,
                                0x71,       0xc4,   0x05,   0xd8, 0xa9};
// The guest notifies its packets on this.
inline constexpr QUuid kToHost{0x8d1c7a42, 0x52be, 0x4f0e, 0x9b, 0x63, 0x2e,
                               0x71,       0xc4,   0x05,   0xd8, 0xa9};

// From a connection's start to the first packet's answer.
inline constexpr std::chrono::seconds kLongestSetUp{20};

// Disconnects, and frees the controller once it is out of its own signals.
struct HangUp {
    void operator()(QLowEnergyController* controller) const;
};
using Controller = std::unique_ptr<QLowEnergyController, HangUp>;

// Looks every few seconds at the permission and the radio, and works while it has both.
class RadioSource : public LinkSource {
protected:
    RadioSource(BluetoothUse use, const QString& adapter);

    // Starts whatever is not running.
    virtual void work() = 0;
    virtual void halt() = 0;

    // The trouble stands until work() has gone a round without it.
    void reportFault(const QString& trouble);
    const QBluetoothAddress& adapter() const { return adapter_; }

    static QString turnedOff();
    static QString noRadio();

private:
    void look();
    void proceed(const QString& refusal);
    QString radioTrouble() const;

    BluetoothUse use_;
    QString adapterName_;
    QBluetoothAddress adapter_;
    QString fault_;
};

}  // namespace parlor::platform
