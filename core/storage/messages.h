#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/proto/save.pb.h"
#include "core/table/facts.h"
#include "core/table/table.h"

// The parts of a table as messages, which saves and the network share.
namespace parlor {

template <class Message>
using Messages = google::protobuf::RepeatedPtrField<Message>;

std::string bytesOf(const Cards& cards);
void write(const std::vector<int>& numbers, pb::Numbers& message);
void write(const Fact& fact, pb::Fact& message);
void write(const Race& race, pb::Race& message);
void write(const Result& result, pb::Result& message);
// Every rule, changed or not.
void write(const HouseRules& rules, Messages<pb::HouseRule>& messages);

// All but its kind. Its zones are written as places among `zones`.
template <class Zones>
void write(const Event& event, const Zones& zones, pb::Event& message) {
    const auto place = [&](ZoneId id) {
        return static_cast<std::uint32_t>(&zoneIn(zones, id) - zones.data());
    };
    message.set_seat(event.seat);
    message.set_other(event.other);
    if (event.from) {
        message.set_from(place(event.from));
    }
    if (event.to) {
        message.set_to(place(event.to));
    }
    message.set_cards(bytesOf(event.cards));
    message.set_count(event.count);
    message.set_value(event.value);
    if (event.suit) {
        message.set_suit(static_cast<std::uint32_t>(*event.suit));
    }
    if (event.rank) {
        message.set_rank(static_cast<std::uint32_t>(*event.rank));
    }
    message.set_word(event.word.str());
    message.set_shown(event.shown);
}

Fact::Value valueOf(const pb::Fact& fact);
// The error is the first "NAME=VALUE" that the game does not know.
Expected<HouseRules, std::string> rulesOf(const GameInfo& info,
                                          const Messages<pb::HouseRule>& messages);
// Null if the game has none of that name.
const EventKind* eventKindNamed(const GameInfo& info, std::string_view name);

// Reads what anyone may have written. A value that is out of range is noted and replaced by a
// harmless one.
class MessageReader {
public:
    // Far beyond any game, and far enough from overflow.
    static constexpr int kLargestNumber = 1'000'000'000;
    static constexpr int kLargestScore = 1'000'000;

    explicit MessageReader(int players) : players_(players) {}

    // The name of the first impossible part; empty if there is none.
    std::string_view faulty() const { return faulty_; }
    bool require(bool holds, std::string_view part);

    template <class T>
    T within(T value, std::int64_t min, std::int64_t max, std::string_view part) {
        return require(std::cmp_greater_equal(value, min) && std::cmp_less_equal(value, max), part)
                   ? value
                   : T{};
    }

    // May be kNobody.
    Seat seat(int value) { return within(value, kNobody, players_ - 1, "seats"); }
    SeatSet seats(std::uint32_t bits);
    Millis time(Millis value);
    Suit suit(std::uint32_t value);
    Rank rank(std::uint32_t value);
    Cards cards(const std::string& bytes);
    PerSeat<int> perSeat(const pb::Numbers& numbers, int limit);
    Result result(const pb::Result& message);
    Race race(const pb::Race& message, int eventCount);
    // All but its kind and number.
    Event event(const pb::Event& message, std::span<const ZoneId> zones);
    // Which of the table's zones this is; none if the game has no such zone.
    ZoneId zone(const pb::Zone& message, const Table& table);

private:
    int players_;
    std::string_view faulty_;
};

}  // namespace parlor
