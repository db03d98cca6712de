#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/cards/random.h"

namespace parlor::word_lightning {

// Typed text as the letters a to z, without case, accents or spaces; empty if it has anything else.
std::optional<std::string> folded(std::string_view typed);

// These take a folded word.
bool inDictionary(std::string_view word);
bool isOffensive(std::string_view word);

// One of the everyday words that start with a lower-case letter.
std::string_view commonWord(char initial, Random& random);

}  // namespace parlor::word_lightning
