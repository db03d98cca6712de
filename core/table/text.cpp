#include "core/table/text.h"

#include <array>

#include "core/table/words.h"

namespace parlor {
namespace {

constexpr std::array<std::string_view, kSuitCount> kSuitNames{"clubs", "diamonds", "hearts",
                                                              "spades"};
constexpr std::array<std::string_view, kRankCount> kRankNames{
    "two",  "three", "four", "five",  "six",  "seven", "eight",
    "nine", "ten",   "jack", "queen", "king", "ace"};

std::string nameOf(Suit suit) {
    return std::string(kSuitNames[static_cast<std::size_t>(suit)]);
}

std::string nameOf(Rank rank) {
    return std::string(kRankNames[static_cast<std::size_t>(rank)]);
}

std::string listInWords(const Cards& cards) {
    std::string list;
    for (int index = 0; index < cards.size(); ++index) {
        if (index > 0) {
            list += index + 1 == cards.size() ? " and " : ", ";
        }
        list += "the " + inWords(cards[index]);
    }
    return list;
}

std::string fill(std::string_view placeholder, const Text& text, const NameOf& playerName) {
    const auto parts = split(placeholder, '|');
    const auto name = parts.front();
    if (name == "seat" || name == "other") {
        const Seat seat = name == "seat" ? text.seat : text.other;
        return playerName ? playerName(seat) : "seat " + std::to_string(seat);
    }
    if (name == "count" || name == "value") {
        const int number = name == "count" ? text.count : text.value;
        const auto digits = std::to_string(number);
        return parts.size() == 3 ? digits + " " + std::string(parts[number == 1 ? 1 : 2]) : digits;
    }
    if (name == "cards" && !text.cards.empty()) {
        return listInWords(text.cards);
    }
    if (name == "suit" && text.suit) {
        return nameOf(*text.suit);
    }
    if (name == "rank" && text.rank) {
        return nameOf(*text.rank);
    }
    if (name == "ranks" && text.rank) {
        return nameOf(*text.rank) + (*text.rank == Rank::Six ? "es" : "s");
    }
    // A placeholder without its value stays in braces, where the conformance suite finds it.
    return name == "word" ? text.word : "{" + std::string(placeholder) + "}";
}

}  // namespace

std::string inWords(Card card) {
    const bool numeral = card.rank() <= Rank::Ten;
    return (numeral ? std::to_string(aceLowValue(card.rank())) : nameOf(card.rank())) + " of " +
           nameOf(card.suit());
}

std::string render(const Text& text, const NameOf& nameOf) {
    std::string sentence;
    std::string_view rest = text.pattern;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const auto close = rest.find('}', open);
        assert(close != std::string_view::npos);
        const auto placeholder = rest.substr(open + 1, close - open - 1);
        std::string filled = fill(placeholder, text, nameOf);
        // Our own words take a capital at the start of a sentence; a player's stay as typed.
        const bool typed =
            placeholder == "word" || (nameOf && (placeholder == "seat" || placeholder == "other"));
        if (sentence.empty() && open == 0 && !typed && filled[0] >= 'a' && filled[0] <= 'z') {
            filled[0] = static_cast<char>(filled[0] - 'a' + 'A');
        }
        sentence.append(rest.substr(0, open)).append(filled);
        rest.remove_prefix(close + 1);
    }
    return sentence.append(rest);
}

}  // namespace parlor
