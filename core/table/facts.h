#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/cards/card.h"
#include "core/table/seat.h"

namespace parlor {

// One named value of a game's state that is not a card: the phase, a debt, the suit called.
struct Fact {
    using Value = std::variant<bool, int, std::string, std::vector<int>, std::vector<std::string>>;

    std::string_view name;
    Value value;

    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

// A game keeps its facts in a plain struct whose `visit(Fields&)` names each member once. That one
// list serves views, saves and the checks on loading. Saves store the names, so they never change;
// a fact that a save lacks keeps its initial value.
class Fields {
public:
    static Fields writingTo(Facts& facts, int players) { return {&facts, nullptr, players}; }
    static Fields readingFrom(const Facts& facts, int players) {
        return {nullptr, &facts, players};
    }

    // The first fact that was read with a wrong type or out of range; empty if none.
    std::string_view faulty() const { return faulty_; }

    void flag(std::string_view name, bool& value) { exchange(name, value); }
    void number(std::string_view name, int& value, int min, int max);
    void numbers(std::string_view name, std::vector<int>& values, int min, int max);
    void perSeat(std::string_view name, PerSeat<int>& values, int min, int max);
    // May be kNobody.
    void seat(std::string_view name, Seat& value) { number(name, value, kNobody, players_ - 1); }
    void seats(std::string_view name, SeatSet& value);
    void suit(std::string_view name, std::optional<Suit>& value);
    void rank(std::string_view name, std::optional<Rank>& value);
    void text(std::string_view name, std::string& value) { exchange(name, value); }
    void texts(std::string_view name, std::vector<std::string>& values) { exchange(name, values); }

    // `names` follows the order of the enum.
    template <class Enum>
    void choice(std::string_view name, Enum& value, std::span<const std::string_view> names) {
        std::string chosen(names[static_cast<std::size_t>(value)]);
        exchange(name, chosen);
        const auto found = std::find(names.begin(), names.end(), chosen);
        if (require(name, found != names.end())) {
            value = static_cast<Enum>(found - names.begin());
        }
    }

private:
    Fields(Facts* output, const Facts* input, int players)
        : output_(output), input_(input), players_(players) {}

    template <class T>
    void exchange(std::string_view name, T& value) {
        if (output_ != nullptr) {
            output_->push_back({name, value});
            return;
        }
        for (const Fact& fact : *input_) {
            if (fact.name == name && require(name, std::holds_alternative<T>(fact.value))) {
                value = std::get<T>(fact.value);
            }
        }
    }

    bool require(std::string_view name, bool holds);

    Facts* output_;
    const Facts* input_;
    int players_;
    std::string_view faulty_;
};

struct NoFacts {
    static void visit(Fields& /*fields*/) {}
};

}  // namespace parlor
