#include "tests/links/lan/lan.h"

#include <stdexcept>

#include "tests/links/support/waiting.h"

namespace parlor::test {
namespace {

void startUntil(QProcess& process, const QStringList& command, const char* whenReady) {
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.first(), command.mid(1));
    QByteArray said;
    eventually([&] {
        said += process.readAll();
        return said.contains(whenReady) || process.state() == QProcess::NotRunning;
    });
    if (!said.contains(whenReady)) {
        throw std::runtime_error((command.join(' ') + ": " + said).toStdString());
    }
}

void stop(QProcess* process) {
    if (process != nullptr && process->state() != QProcess::NotRunning) {
        process->terminate();
        process->waitForFinished();
    }
}

}  // namespace

Box::Box() {
    startUntil(holder_,
               {"unshare", "--net", "--mount", "--uts", "sh", "-ec",
                "mount -t tmpfs none /run; ip link set lo up; echo made it; exec cat"},
               "made it");
}

Box::~Box() {
    stop(&holder_);
}

QStringList Box::launcher() const {
    return {"nsenter", "--target", pid(), "--net",
            "--mount", "--uts",    "env", "DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus"};
}

void Box::run(const QString& script) const {
    startDaemon({"sh", "-ec", script + "; echo ran it"}, "ran it")->waitForFinished();
}

std::unique_ptr<QProcess> Box::startDaemon(const QStringList& command,
                                           const char* whenReady) const {
    auto daemon = std::make_unique<QProcess>();
    startUntil(*daemon, launcher() + command, whenReady);
    return daemon;
}

Device::Device(int number, Ip ip) : number_(number), ip_(ip) {}

Device::~Device() {
    stop(avahi_.get());
    stop(bus_.get());
}

// From the ranges that are set aside for documentation.
QString Device::address() const {
    const auto* pattern = ip_ == Ip::V4   ? "198.51.100.%1"
                          : ip_ == Ip::V6 ? "[2001:db8::%1]"
                                          : "[fe80::%1]";
    return QString(pattern).arg(number_);
}

void Device::startAvahi() {
    const QString rig = PARLOR_RIG_SOURCE;
    if (!bus_) {
        // Avahi looks up its account, which only a real installation would have made.
        run("printf 'root:x:0:0:::\\navahi:x:0:0:::\\n' >/run/passwd;"
            "printf 'root:x:0:\\navahi:x:0:\\n' >/run/group;"
            "mount --bind /run/passwd /etc/passwd; mount --bind /run/group /etc/group");
        bus_ = startDaemon({"dbus-daemon", "--config-file=" + rig + "/bus.conf", "--print-address"},
                           "unix:path=");
    }
    avahi_ = startDaemon({PARLOR_AVAHI, "--file=" + rig + "/lan/avahi.conf", "--no-drop-root",
                          "--no-chroot", "--no-rlimits"},
                         "startup complete");
}

void Device::stopAvahi() {
    stop(avahi_.get());
}

void Device::setCable(bool plugged) const {
    run(plugged ? "ip link set wire up" : "ip link set wire down");
}

Lan::Lan(Ip ip) : ip_(ip) {
    switch_.run("ip link add lan type bridge mcast_snooping 0; ip link set lan up");
}

Device& Lan::add() {
    const int number = static_cast<int>(devices_.size()) + 1;
    Device& device = *devices_.emplace_back(std::make_unique<Device>(number, ip_));
    switch_.run(QString("ip link add port%1 type veth peer name wire netns %2;"
                        "ip link set port%1 master lan up")
                    .arg(number)
                    .arg(device.pid()));
    device.run(QString("hostname device%1; ip link set wire addrgenmode none;"
                       "ip address add %2 dev wire; ip link set wire up")
                   .arg(number)
                   .arg(device.address().remove('[').remove(']') +
                        (ip_ == Ip::V4 ? "/24 broadcast +" : "/64 nodad")));
    return device;
}

Device& Lan::addWithAvahi() {
    Device& device = add();
    device.startAvahi();
    return device;
}

}  // namespace parlor::test
