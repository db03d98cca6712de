#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/table/player.h"
#include "core/table/text.h"

// The versioned, checksummed envelope round everything that Parlor stores.
namespace parlor {

namespace pb {
class Player;
}

// No file of ours comes near this, so a larger one is refused unread.
inline constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

struct FileFault {
    enum class Kind : std::uint8_t { Damaged, TooLarge, Newer, Missing, NotAFile, Unreadable };

    Kind kind = Kind::Damaged;
    // A clause, such as "its checksum is wrong", or the system's reason.
    std::string cause{};

    // "is damaged: its checksum is wrong", to follow the file's name.
    std::string describe() const;
};

struct Unsealed {
    std::string body{};
    std::uint32_t version = 0;
};

struct FileFormat {
    std::string_view magic;
    std::uint32_t version = 0;

    std::string seal(std::string body) const;
    Expected<Unsealed, FileFault> unseal(std::string_view bytes) const;
};

// Two whole files of one kind: see reconcile.h.
struct Meanwhile {
    std::string base{};
    std::string ours{};
};

inline constexpr FileFormat kMeanwhileFormat{.magic = "PRLM", .version = 1};

std::string encodeMeanwhile(const Meanwhile& meanwhile);
Expected<Meanwhile, FileFault> decodeMeanwhile(std::string_view bytes);

void toMessage(const Player& player, pb::Player& message);
std::optional<Player> fromMessage(const pb::Player& message);

}  // namespace parlor
