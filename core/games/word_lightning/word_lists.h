#pragma once

#include <string_view>

// Generated at build time by write_word_lists.cmake. Each list is sorted, with a newline after
// every word, so it is searched where it lies and costs nothing at start-up.
namespace parlor::word_lightning {

extern const std::string_view kAllWords;
extern const std::string_view kBotWords;
extern const std::string_view kBlockedWords;
extern const std::string_view kBlockedStems;
extern const std::string_view kCrudeWords;
// It must be shown wherever the app is distributed.
extern const std::string_view kScowlNotice;

}  // namespace parlor::word_lightning
