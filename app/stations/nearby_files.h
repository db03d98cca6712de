#pragma once

#include <QObject>
#include <optional>

#include "core/net/stored.h"
#include "platform/storage/safe_file.h"

namespace parlor::app {

// 256 bits from the system's random source.
net::Key systemKey();

// This device's key, and the nearby table that it hosts or sits at.
class NearbyFiles : public QObject {
    Q_OBJECT

public:
    // With an empty folder nothing is kept.
    explicit NearbyFiles(const platform::Path& folder);

    // Made and stored the first time that it is needed.
    const net::Key& identity();

    std::optional<net::HostedTable> hostedTable();
    void keep(const net::HostedTable& table);
    void forgetHostedTable();

    std::optional<net::Ticket> ticket();
    void keep(const net::Ticket& ticket);
    void forgetTicket();

signals:
    // Whole sentences. A run of failed writes is told once.
    void trouble(const QString& text);

private:
    template <class T>
    std::optional<T> load(platform::SafeFile& file, const QString& subject,
                          Expected<T, FileFault> (*decode)(std::string_view));
    void write(platform::SafeFile& file, const std::string& bytes);

    platform::Path folder_;
    platform::SafeFile identityFile_;
    platform::SafeFile tableFile_;
    platform::SafeFile ticketFile_;
    std::optional<net::Key> identity_;
    bool failingToWrite_ = false;
};

}  // namespace parlor::app
