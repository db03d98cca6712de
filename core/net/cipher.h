#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/cards/cards.h"
#include "core/net/keys.h"

namespace parlor::net {

enum class Role : std::uint8_t { Host, Guest };

Key hashOf(std::string_view bytes);

// One connection's secrets. Each direction has its own key and counts its messages, so a message
// that is changed, repeated, dropped or reflected does not open.
class Cipher {
public:
    // A side's lasting key and its key for this connection.
    template <class Keys>
    struct Side {
        const Keys& device;
        const Keys& connection;
    };

    // `transcript` is the whole handshake. Empty if the other side's keys are unusable.
    static std::optional<Cipher> agree(Role role, Side<KeyPair> own, Side<Key> other,
                                       std::string_view transcript);

    std::string seal(std::string_view message);
    std::optional<std::string> open(std::string_view sealed);
    // The same on both sides, unless someone sits between them.
    const Cards& matchingCards() const { return cards_; }

private:
    Key sendKey_{};
    Key receiveKey_{};
    std::uint64_t sent_ = 0;
    std::uint64_t received_ = 0;
    Cards cards_;
};

}  // namespace parlor::net
