#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/match/save.h"

namespace parlor::cli {

// The line protocol of `parlor-cli engine`. Every seat is driven from outside.
class Engine {
public:
    // One line of JSON, or nothing for a blank line or a comment.
    std::optional<std::string> answer(std::string_view line);

private:
    SavedGame current_;
};

}  // namespace parlor::cli
