#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

// Ordered ace high.
enum class Rank : std::uint8_t {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace
};

inline constexpr int kSuitCount = 4;
inline constexpr int kRankCount = 13;
inline constexpr int kPackSize = kSuitCount * kRankCount;
inline constexpr std::array kSuits{Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades};

// Ace 1, two 2, ... king 13.
constexpr int aceLowValue(Rank rank) {
    return rank == Rank::Ace ? 1 : static_cast<int>(rank) + 2;
}

class Card {
public:
    constexpr Card() = default;
    constexpr Card(Rank rank, Suit suit)
        : index_(static_cast<std::uint8_t>(static_cast<int>(suit) * kRankCount +
                                           static_cast<int>(rank))) {}

    // Indices run 0-51 by suit, then rank. Saves store them, so the order is fixed.
    static constexpr Card fromIndex(int index) {
        Card card;
        card.index_ = static_cast<std::uint8_t>(index);
        return card;
    }

    constexpr int index() const { return index_; }
    constexpr Rank rank() const { return static_cast<Rank>(index_ % kRankCount); }
    constexpr Suit suit() const { return static_cast<Suit>(index_ / kRankCount); }

    constexpr std::strong_ordering operator<=>(const Card&) const = default;

private:
    std::uint8_t index_ = 0;
};

// Notation: "QS", "T", "H".
std::string toString(Card card);
std::string toString(Rank rank);
std::string toString(Suit suit);

// These also take lower case, "10" and suit symbols.
std::optional<Card> parseCard(std::string_view text);
std::optional<Rank> parseRank(std::string_view text);
std::optional<Suit> parseSuit(std::string_view text);

}  // namespace parlor
