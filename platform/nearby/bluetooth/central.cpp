#include <QBluetoothDeviceDiscoveryAgent>
#include <QDeadlineTimer>
#include <map>

#include "platform/nearby/bluetooth.h"
#include "platform/nearby/bluetooth/call.h"

namespace parlor::platform {
namespace {

// Some systems report a device once a scan, and Android allows five scans in 30 seconds.
constexpr int kScanMilliseconds = 8000;
constexpr std::chrono::seconds kRestBetweenCalls{3};
constexpr std::size_t kMostCalls = 16;

// Apple's systems hide addresses.
QString identityOf(const QBluetoothDeviceInfo& device) {
    return device.address().isNull() ? device.deviceUuid().toString() : device.address().toString();
}

class Central : public RadioSource {
public:
    explicit Central(const QString& adapter) : RadioSource(BluetoothUse::Seek, adapter) {}
    ~Central() override { stopScanning(); }

private:
    using Scanner = QBluetoothDeviceDiscoveryAgent;

    void work() override {
        if (!scanner_ || !scanner_->isActive()) {
            scan();
        }
        callNext();
    }

    void halt() override {
        stopScanning();
        seen_.clear();
        calls_.clear();
    }

    void scan() {
        stopScanning();
        seen_.clear();
        scanner_ =
            adapter().isNull() ? std::make_unique<Scanner>() : std::make_unique<Scanner>(adapter());
        scanner_->setLowEnergyDiscoveryTimeout(kScanMilliseconds);
        connect(scanner_.get(), &Scanner::deviceDiscovered, this, &Central::notice);
        connect(scanner_.get(), &Scanner::deviceUpdated, this, &Central::notice);
        connect(scanner_.get(), &Scanner::errorOccurred, this, &Central::explain);
        scanner_->start(Scanner::LowEnergyMethod);
    }

    void stopScanning() {
        if (scanner_) {
            scanner_->disconnect(this);
            scanner_->stop();
            scanner_.reset();
        }
    }

    void explain(Scanner::Error error) {
        switch (error) {
            case Scanner::PoweredOffError:
                return reportFault(turnedOff());
            case Scanner::InvalidBluetoothAdapterError:
            case Scanner::UnsupportedPlatformError:
            case Scanner::UnsupportedDiscoveryMethod:
                return reportFault(noRadio());
            case Scanner::LocationServiceTurnedOffError:
                return reportFault(
                    Service::tr("This phone needs Location on to find Bluetooth guests."));
            default:
                return reportFault(Service::tr("Bluetooth cannot search for guests just now."));
        }
    }

    void notice(const QBluetoothDeviceInfo& device) {
        // BlueZ also lists devices that it only remembers, with no signal strength.
        if (device.rssi() != 0 && device.serviceUuids().contains(QBluetoothUuid(kGuestService)) &&
            !calls_.contains(identityOf(device))) {
            seen_.insert_or_assign(identityOf(device), device);
            QTimer::singleShot(0, this, &Central::callNext);
        }
    }

    // One at a time, as radios connect no faster for being asked twice and Android's may fail.
    // Whoever was called longest ago goes first, so one that never answers cannot hold up the rest.
    void callNext() {
        if (calls_.size() >= kMostCalls ||
            std::any_of(calls_.begin(), calls_.end(),
                        [](const auto& each) { return each.second->isSettingUp(); })) {
            return;
        }
        const auto next =
            std::min_element(seen_.begin(), seen_.end(), [this](const auto& a, const auto& b) {
                return restsUntil_.value(a.first) < restsUntil_.value(b.first);
            });
        if (next != seen_.end() && restsUntil_.value(next->first).hasExpired()) {
            const auto guest = seen_.extract(next);
            call(guest.key(), guest.mapped());
        }
    }

    void call(const QString& identity, const QBluetoothDeviceInfo& device) {
        const auto& call = calls_[identity] = std::make_unique<Call>(device, adapter(), this);
        connect(call.get(), &Call::answered, this, [this](Link* link) {
            QTimer::singleShot(0, this, &Central::callNext);
            emit arrived(link);
        });
        connect(call.get(), &Call::ended, this, [this, identity] {
            calls_.extract(identity).mapped().release()->deleteLater();
            restsUntil_[identity] = QDeadlineTimer(kRestBetweenCalls);
            callNext();
        });
    }

    std::unique_ptr<Scanner> scanner_;
    std::map<QString, QBluetoothDeviceInfo> seen_;
    QMap<QString, QDeadlineTimer> restsUntil_;
    std::map<QString, std::unique_ptr<Call>> calls_;
};

}  // namespace

std::unique_ptr<LinkSource> bluetoothCentral(const QString& adapter) {
    return std::make_unique<Central>(adapter);
}

}  // namespace parlor::platform
