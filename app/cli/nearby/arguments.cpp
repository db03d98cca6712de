#include "app/cli/nearby/arguments.h"

#include <QRegularExpression>

namespace parlor::cli {

void insistOn(const Refusal& refusal) {
    if (refusal) {
        throw WrongCall(render(*refusal));
    }
}

net::GuestBot botFor(const SeatOptions& options) {
    if (!net::isFitName(options.name) ||
        QString::fromStdString(options.name).toStdString() != options.name) {
        throw WrongCall("--name is empty, too long or unprintable");
    }
    // Always the same bot, so that the host's seed alone decides a game of turns.
    return {valueOf(parseLevel(options.bot)), 0, options.pace};
}

std::unique_ptr<platform::Network> networkFor(const Radio& radio) {
    const QString adapter = QString::fromStdString(radio.adapter);
    if (!adapter.contains(QRegularExpression(R"(\A([[:xdigit:]]{2}(:[[:xdigit:]]{2}){5})?\z)"))) {
        throw WrongCall("--adapter takes an address such as 00:1A:7D:DA:71:13");
    }
    return platform::systemNetwork(adapter);
}

platform::Address addressOf(const std::string& text,
                            std::optional<platform::Address> (*parse)(const QString&)) {
    const auto address = parse(QString::fromStdString(text));
    if (!address) {
        throw WrongCall('"' + text + "\" is not an address: write 192.168.1.7:7462 or [::1]:7462");
    }
    return *address;
}

}  // namespace parlor::cli
