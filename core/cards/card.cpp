#include "core/cards/card.h"

namespace parlor {
namespace {

constexpr std::string_view kRankLetters = "23456789TJQKA";
constexpr std::string_view kSuitLetters = "CDHS";
constexpr std::array<std::string_view, kSuitCount> kSolidSymbols{"♣", "♦", "♥", "♠"};
constexpr std::array<std::string_view, kSuitCount> kHollowSymbols{"♧", "♢", "♡", "♤"};
// Keyboards append one of these to choose between the emoji and the plain glyph.
constexpr std::array<std::string_view, 2> kVariationSelectors{"\uFE0F", "\uFE0E"};

std::size_t findLetter(std::string_view letters, std::string_view text) {
    if (text.size() != 1) {
        return std::string_view::npos;
    }
    const bool lower = text[0] >= 'a' && text[0] <= 'z';
    return letters.find(lower ? static_cast<char>(text[0] - 'a' + 'A') : text[0]);
}

}  // namespace

std::string toString(Rank rank) {
    return {kRankLetters[static_cast<std::size_t>(rank)]};
}

std::string toString(Suit suit) {
    return {kSuitLetters[static_cast<std::size_t>(suit)]};
}

std::string toString(Card card) {
    return toString(card.rank()) + toString(card.suit());
}

std::optional<Rank> parseRank(std::string_view text) {
    if (text == "10") {
        return Rank::Ten;
    }
    const auto at = findLetter(kRankLetters, text);
    return at == std::string_view::npos ? std::nullopt : std::optional(static_cast<Rank>(at));
}

std::optional<Suit> parseSuit(std::string_view text) {
    for (const auto selector : kVariationSelectors) {
        if (text.ends_with(selector)) {
            text.remove_suffix(selector.size());
        }
    }
    const auto letter = findLetter(kSuitLetters, text);
    for (const Suit suit : kSuits) {
        const auto at = static_cast<std::size_t>(suit);
        if (letter == at || text == kSolidSymbols[at] || text == kHollowSymbols[at]) {
            return suit;
        }
    }
    return std::nullopt;
}

std::optional<Card> parseCard(std::string_view text) {
    const std::size_t rankLength = text.starts_with("10") ? 2 : 1;
    if (text.size() <= rankLength) {
        return std::nullopt;
    }
    const auto rank = parseRank(text.substr(0, rankLength));
    const auto suit = parseSuit(text.substr(rankLength));
    return rank && suit ? std::optional(Card(*rank, *suit)) : std::nullopt;
}

}  // namespace parlor
