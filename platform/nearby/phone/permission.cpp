#include "platform/nearby/permission.h"

#include <QCoreApplication>
#include <QPermissions>

#include "platform/nearby/phone/permit.h"

#ifdef Q_OS_ANDROID
#include <QJniObject>
#endif

namespace parlor::platform {
namespace {

// On iOS the prompt itself gives the reason, from Info.plist.
void explainBluetooth() {
#ifdef Q_OS_ANDROID
    constexpr auto kJavaScreen = "org/parlor/Screen";
    const QString reason = QCoreApplication::translate(
        "Permit", "This lets Parlor find players by Bluetooth. It never learns where you are.");
    QJniObject::callStaticMethod<void>(kJavaScreen, "explain",
                                       "(Landroid/content/Context;Ljava/lang/String;)V",
                                       QNativeInterface::QAndroidApplication::context().object(),
                                       QJniObject::fromString(reason).object());
#endif
}

class BluetoothPermit final : public Permit {
public:
    explicit BluetoothPermit(QBluetoothPermission::CommunicationModes modes) {
        permission_.setCommunicationModes(modes);
    }

private:
    // After a lasting refusal the system answers a request by itself, without a prompt.
    bool granted() const override {
        return qApp->checkPermission(permission_) == Qt::PermissionStatus::Granted;
    }

    void prompt(QObject* context, const std::function<void()>& done) override {
        explainBluetooth();
        qApp->requestPermission(permission_, context, [done](const QPermission&) { done(); });
    }

    QBluetoothPermission permission_;
};

}  // namespace

void askForBluetooth(BluetoothUse use, QObject* context,
                     const std::function<void(const QString& trouble)>& answer) {
    static BluetoothPermit seeking(QBluetoothPermission::Access);
    // A guest also takes the connection that it advertises for.
    static BluetoothPermit advertising(QBluetoothPermission::Access |
                                       QBluetoothPermission::Advertise);
    (use == BluetoothUse::Seek ? seeking : advertising).ask(context, answer);
}

}  // namespace parlor::platform
