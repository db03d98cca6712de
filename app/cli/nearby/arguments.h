#pragma once

#include "app/cli/nearby/commands.h"
#include "core/net/guest_bot.h"
#include "platform/nearby/network.h"

// From the words of a call to what they mean. Each throws WrongCall.
namespace parlor::cli {

template <class T>
T valueOf(Expected<T> expected) {
    if (!expected) {
        throw WrongCall(render(expected.error()));
    }
    return std::move(*expected);
}

void insistOn(const Refusal& refusal);
// Also checks the name.
net::GuestBot botFor(const SeatOptions& options);
std::unique_ptr<platform::Network> networkFor(const Radio& radio);
platform::Address addressOf(const std::string& text,
                            std::optional<platform::Address> (*parse)(const QString&));

}  // namespace parlor::cli
