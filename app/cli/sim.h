#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/text.h"

namespace parlor::cli {

struct SimOptions {
    std::string game{};
    int players = 0;
    int games = 0;
    std::optional<std::string> seed{};
    std::string bots = "medium";
    std::vector<std::string> rules{};
};

// The tally as one line of JSON, or what is wrong with the call.
Expected<std::string> simulate(const SimOptions& options);

}  // namespace parlor::cli
