#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/cards/random.h"

namespace parlor::word_lightning {

// Typed text as the letters a to z, without case, accents, spaces, hyphens, apostrophes or the
// punctuation at its ends. Empty if it has anything else.
std::optional<std::string> folded(std::string_view typed);

// These take a folded word.
bool inDictionary(std::string_view word);
// An obscenity or a slur, in any form or compound.
bool isOffensive(std::string_view word);

// A word fit for a small child that starts with this lower-case letter.
std::string_view botWord(char initial, Random& random);

}  // namespace parlor::word_lightning
