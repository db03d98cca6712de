#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/match/file_format.h"
#include "core/match/player.h"

namespace parlor {

inline constexpr FileFormat kSettingsFormat{.magic = "PRLP", .version = 1};

struct TableSetUp {
    std::string game{};
    Players players{};
    // As HouseRules::changes() writes them.
    std::string rules{};

    bool operator==(const TableSetUp&) const = default;
};

struct Settings {
    bool sound = true;
    bool haptics = true;
    bool fourColours = false;
    // The last table of each game, the most recently played first.
    std::vector<TableSetUp> tables{};

    bool operator==(const Settings&) const = default;
};

std::string encodeSettings(const Settings& settings);
Expected<Settings, FileFault> decodeSettings(std::string_view bytes);

}  // namespace parlor
