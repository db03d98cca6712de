#include "core/table/facts.h"

namespace parlor {

bool Fields::require(std::string_view name, bool holds) {
    assert(holds || input_ != nullptr);
    if (!holds && faulty_.empty()) {
        faulty_ = name;
    }
    return holds;
}

void Fields::number(std::string_view name, int& value, int min, int max) {
    exchange(name, value);
    require(name, value >= min && value <= max);
}

void Fields::numbers(std::string_view name, std::vector<int>& values, int min, int max) {
    exchange(name, values);
    require(name, std::all_of(values.begin(), values.end(),
                              [&](int value) { return value >= min && value <= max; }));
}

void Fields::perSeat(std::string_view name, PerSeat<int>& values, int min, int max) {
    auto list = values.first(players_);
    numbers(name, list, min, max);
    if (require(name, static_cast<int>(list.size()) == players_)) {
        Seat seat = 0;
        for (const int value : list) {
            values[seat++] = value;
        }
    }
}

void Fields::seats(std::string_view name, SeatSet& value) {
    auto list = value.list();
    numbers(name, list, 0, players_ - 1);
    if (faulty_.empty()) {
        value = {};
        for (const Seat seat : list) {
            value.insert(seat);
        }
    }
}

void Fields::suit(std::string_view name, std::optional<Suit>& value) {
    std::string letter = value ? toString(*value) : "";
    exchange(name, letter);
    value = parseSuit(letter);
    require(name, value || letter.empty());
}

void Fields::rank(std::string_view name, std::optional<Rank>& value) {
    std::string letter = value ? toString(*value) : "";
    exchange(name, letter);
    value = parseRank(letter);
    require(name, value || letter.empty());
}

}  // namespace parlor
