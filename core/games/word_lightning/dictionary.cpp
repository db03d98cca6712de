#include "core/games/word_lightning/dictionary.h"

#include <algorithm>
#include <array>

#include "core/games/word_lightning/word_lists.h"
#include "core/table/words.h"

namespace parlor::word_lightning {
namespace {

// The plain letter for each code point from U+00C0 to U+017F. '?' is no letter, and a digit is an
// index into kLigatures.
constexpr int kFirstAccented = 0xC0;
constexpr std::string_view kPlainLetters =
    "aaaaaa0ceeeeiiiidnooooo?ouuuuy12"
    "aaaaaa0ceeeeiiiidnooooo?ouuuuy1y"
    "aaaaaaccccccccddddeeeeeeeeeegggg"
    "gggghhhhiiiiiiiiii33jjkkklllllll"
    "lllnnnnnnnnnoooooo44rrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
constexpr std::array<std::string_view, 5> kLigatures{"ae", "th", "ss", "ij", "oe"};
constexpr int kFirstCombiningMark = 0x300;
constexpr int kLastCombiningMark = 0x36F;

// Folds the two-byte UTF-8 character that `text` starts with; empty if it is no letter or accent.
std::optional<std::string_view> foldAccented(std::string_view text) {
    const auto byte = [&](std::size_t at) { return int{static_cast<unsigned char>(text[at])}; };
    if (text.size() < 2 || (byte(0) & 0xE0) != 0xC0 || (byte(1) & 0xC0) != 0x80) {
        return std::nullopt;
    }
    const int point = (byte(0) & 0x1F) << 6 | (byte(1) & 0x3F);
    if (point >= kFirstCombiningMark && point <= kLastCombiningMark) {
        return "";
    }
    const auto index = static_cast<std::size_t>(point - kFirstAccented);
    if (index >= kPlainLetters.size() || kPlainLetters[index] == '?') {
        return std::nullopt;
    }
    const char plain = kPlainLetters[index];
    return plain >= 'a' ? kPlainLetters.substr(index, 1)
                        : kLigatures[static_cast<std::size_t>(plain - '0')];
}

std::string_view wordAt(std::string_view list, std::size_t start) {
    return list.substr(start, list.find('\n', start) - start);
}

// Where the first word that is not before `word` starts.
std::size_t lowerBound(std::string_view list, std::string_view word) {
    std::size_t low = 0;
    std::size_t high = list.size();
    while (low < high) {
        std::size_t start = (low + high) / 2;
        while (start > low && list[start - 1] != '\n') {
            --start;
        }
        if (const auto found = wordAt(list, start); found < word) {
            low = start + found.size() + 1;
        } else {
            high = start;
        }
    }
    return low;
}

bool listed(std::string_view list, std::string_view word) {
    return !word.empty() && wordAt(list, lowerBound(list, word)) == word;
}

}  // namespace

std::optional<std::string> folded(std::string_view typed) {
    std::string joined;
    while (!typed.empty()) {
        joined += lowerAscii(takeWord(typed));
    }
    std::string word;
    for (std::string_view rest = joined; !rest.empty();) {
        if (rest.front() >= 'a' && rest.front() <= 'z') {
            word += rest.front();
            rest.remove_prefix(1);
        } else if (const auto plain = foldAccented(rest)) {
            word += *plain;
            rest.remove_prefix(2);
        } else {
            return std::nullopt;
        }
    }
    return word;
}

bool inDictionary(std::string_view word) {
    return listed(kAllWords, word);
}

// Endings are tried only on words outside the dictionary, which spares "spices" and "cocky".
bool isOffensive(std::string_view word) {
    constexpr std::array<std::string_view, 9> kEndings{"",   "d",   "s",   "es", "ed",
                                                       "er", "ers", "ing", "y"};
    return !inDictionary(word) &&
           std::any_of(kEndings.begin(), kEndings.end(), [&](std::string_view ending) {
               return word.ends_with(ending) &&
                      listed(kBlockedWords, word.substr(0, word.size() - ending.size()));
           });
}

std::string_view commonWord(char initial, Random& random) {
    const std::size_t first = lowerBound(kCommonWords, std::string(1, initial));
    const std::size_t end =
        lowerBound(kCommonWords, std::string(1, static_cast<char>(initial + 1)));
    // The word after a random byte: the one around it would more often be a long one.
    const auto byte = first + static_cast<std::size_t>(random.below(static_cast<int>(end - first)));
    const std::size_t next = kCommonWords.find('\n', byte) + 1;
    return wordAt(kCommonWords, next == end ? first : next);
}

}  // namespace parlor::word_lightning
