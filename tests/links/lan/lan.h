#pragma once

#include <QProcess>
#include <memory>
#include <vector>

namespace parlor::test {

// Network, mount and host-name namespaces that last as long as this does.
class Box {
public:
    Box();
    Box(const Box&) = delete;
    Box& operator=(const Box&) = delete;
    ~Box();

    QString pid() const { return QString::number(holder_.processId()); }
    // Put before a command, runs it inside.
    QStringList launcher() const;
    // Each throws if the command fails.
    void run(const QString& script) const;
    std::unique_ptr<QProcess> startDaemon(const QStringList& command, const char* whenReady) const;

private:
    QProcess holder_;
};

enum class Ip : std::uint8_t { V4, V6, LinkLocalV6 };

// One machine on a Lan, with its own system bus and Avahi if it wants them.
class Device : public Box {
public:
    Device(int number, Ip ip);
    ~Device();

    // As it is written before a port.
    QString address() const;
    void startAvahi();
    void stopAvahi();
    void setCable(bool plugged) const;

private:
    int number_;
    Ip ip_;
    std::unique_ptr<QProcess> bus_;
    std::unique_ptr<QProcess> avahi_;
};

// A switch in a namespace of its own. Nothing on it has a way to this machine's networks.
class Lan {
public:
    explicit Lan(Ip ip = Ip::V4);

    Device& add();
    Device& addWithAvahi();

private:
    Ip ip_;
    Box switch_;
    std::vector<std::unique_ptr<Device>> devices_;
};

}  // namespace parlor::test
