#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Taking typed text apart.
namespace parlor {

// Keeps empty parts, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);

// These treat any run of white space as one gap, no-break spaces and byte-order marks included.
std::string_view trimmed(std::string_view text);
// Removes the first word, and the space after it, from `text`.
std::string_view takeWord(std::string_view& text);

std::string lowerAscii(std::string_view text);

template <class Integer = int>
std::optional<Integer> parseInteger(std::string_view text) {
    Integer value{};
    const auto* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

// Finite numbers only, in any locale.
std::optional<double> parseReal(std::string_view text);

}  // namespace parlor
