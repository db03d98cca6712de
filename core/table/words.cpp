#include "core/table/words.h"

#include <array>
#include <cmath>
#include <locale>
#include <sstream>

namespace parlor {
namespace {

constexpr std::array<std::string_view, 6> kSpaces{" ", "\t", "\r", "\n", "\u00A0", "\uFEFF"};

std::size_t leadingSpace(std::string_view text) {
    for (const auto space : kSpaces) {
        if (text.starts_with(space)) {
            return space.size();
        }
    }
    return 0;
}

std::size_t trailingSpace(std::string_view text) {
    for (const auto space : kSpaces) {
        if (text.ends_with(space)) {
            return space.size();
        }
    }
    return 0;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string_view trimmed(std::string_view text) {
    while (const auto length = leadingSpace(text)) {
        text.remove_prefix(length);
    }
    while (const auto length = trailingSpace(text)) {
        text.remove_suffix(length);
    }
    return text;
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    std::size_t length = 0;
    while (length < text.size() && leadingSpace(text.substr(length)) == 0) {
        ++length;
    }
    const auto word = text.substr(0, length);
    text = trimmed(text.substr(length));
    return word;
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

// A stream, because the phones' C++ libraries lack from_chars for doubles.
std::optional<double> parseReal(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    stream >> value;
    const bool whole = !stream.fail() && stream.eof();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace parlor
