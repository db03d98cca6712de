#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/storage/save.h"

namespace parlor::cli {

// The line protocol of `parlor-cli engine`. Every seat is driven from outside.
class Engine {
public:
    // In bytes. A longer line is refused, so a reader need keep only one byte more of it.
    static constexpr std::size_t kLongestLine = std::size_t{64} << 10U;

    // One line of JSON, or nothing for a blank line or a comment.
    std::optional<std::string> answer(std::string_view line);

private:
    SavedGame current_;
};

}  // namespace parlor::cli
