#include "core/storage/messages.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr Millis kLatestTime = Millis{1} << 60;

}  // namespace

std::string bytesOf(const Cards& cards) {
    std::string bytes;
    for (const Card card : cards) {
        bytes.push_back(static_cast<char>(card.index()));
    }
    return bytes;
}

void write(const std::vector<int>& numbers, pb::Numbers& message) {
    message.mutable_values()->Add(numbers.begin(), numbers.end());
}

void write(const Fact& fact, pb::Fact& message) {
    message.set_name(std::string(fact.name));
    if (const auto* flag = std::get_if<bool>(&fact.value)) {
        message.set_flag(*flag);
    } else if (const auto* number = std::get_if<int>(&fact.value)) {
        message.set_number(*number);
    } else if (const auto* text = std::get_if<std::string>(&fact.value)) {
        message.set_text(*text);
    } else if (const auto* numbers = std::get_if<std::vector<int>>(&fact.value)) {
        write(*numbers, *message.mutable_numbers());
    } else {
        const auto& texts = std::get<std::vector<std::string>>(fact.value);
        message.mutable_texts()->mutable_values()->Add(texts.begin(), texts.end());
    }
}

void write(const Race& race, pb::Race& message) {
    message.set_cause(race.cause);
    message.set_waiting(race.waiting.bits());
    message.set_grace(race.grace);
    message.set_first_decides(race.firstDecides);
    if (race.closesAt) {
        message.set_closes_at(*race.closesAt);
    }
    message.set_cue_at(race.cueAt);
    message.set_cue_event(race.cueEvent);
    for (const auto& answer : race.answers) {
        auto& added = *message.add_answers();
        added.set_seat(answer.seat);
        added.set_reaction(answer.reaction);
    }
}

void write(const Result& result, pb::Result& message) {
    message.set_winners(result.winners.bits());
    message.set_losers(result.losers.bits());
}

void write(const HouseRules& rules, Messages<pb::HouseRule>& messages) {
    for (const RuleSpec* spec : rules.specs()) {
        auto& rule = *messages.Add();
        rule.set_name(std::string(spec->name));
        rule.set_value(rules.written(*spec));
    }
}

Fact::Value valueOf(const pb::Fact& fact) {
    switch (fact.value_case()) {
        case pb::Fact::kNumber:
            return fact.number();
        case pb::Fact::kText:
            return fact.text();
        case pb::Fact::kNumbers:
            return std::vector<int>(fact.numbers().values().begin(), fact.numbers().values().end());
        case pb::Fact::kTexts:
            return std::vector<std::string>(fact.texts().values().begin(),
                                            fact.texts().values().end());
        case pb::Fact::kFlag:
        case pb::Fact::VALUE_NOT_SET:
            break;
    }
    return fact.flag();
}

Expected<HouseRules, std::string> rulesOf(const GameInfo& info,
                                          const Messages<pb::HouseRule>& messages) {
    HouseRules rules = info.defaultRules();
    for (const auto& rule : messages) {
        if (rules.set(rule.name(), rule.value())) {
            return rule.name() + "=" + rule.value();
        }
    }
    return rules;
}

const EventKind* eventKindNamed(const GameInfo& info, std::string_view name) {
    using Kinds = std::span<const EventKind* const>;
    for (const Kinds kinds : {Kinds(info.events), Kinds(kCommonEvents)}) {
        for (const EventKind* kind : kinds) {
            if (kind->name == name) {
                return kind;
            }
        }
    }
    return nullptr;
}

bool MessageReader::require(bool holds, std::string_view part) {
    faulty_ = holds || !faulty_.empty() ? faulty_ : part;
    return holds;
}

SeatSet MessageReader::seats(std::uint32_t bits) {
    return SeatSet::fromBits(within(bits, 0, SeatSet::all(players_).bits(), "seats"));
}

Millis MessageReader::time(Millis value) {
    return within(value, 0, kLatestTime, "clock");
}

Suit MessageReader::suit(std::uint32_t value) {
    return static_cast<Suit>(within(value, 0, kSuitCount - 1, "cards"));
}

Rank MessageReader::rank(std::uint32_t value) {
    return static_cast<Rank>(within(value, 0, kRankCount - 1, "cards"));
}

Cards MessageReader::cards(const std::string& bytes) {
    Cards list;
    if (require(bytes.size() <= Cards::kCapacity, "cards")) {
        for (const char byte : bytes) {
            list.push(Card::fromIndex(
                within(int{static_cast<std::uint8_t>(byte)}, 0, kPackSize - 1, "cards")));
        }
    }
    return list;
}

PerSeat<int> MessageReader::perSeat(const pb::Numbers& numbers, int limit) {
    PerSeat<int> values;
    if (require(numbers.values_size() == players_, "scores")) {
        for (Seat at = 0; at < players_; ++at) {
            values[at] = within(numbers.values(at), -limit, limit, "scores");
        }
    }
    return values;
}

Result MessageReader::result(const pb::Result& message) {
    return {seats(message.winners()), seats(message.losers())};
}

Race MessageReader::race(const pb::Race& message, int eventCount) {
    Race open{.cause = seat(message.cause()),
              .waiting = seats(message.waiting()),
              .grace = time(message.grace()),
              .firstDecides = message.first_decides(),
              .cueAt = time(message.cue_at()),
              .cueEvent = within(message.cue_event(), 0, eventCount, "race")};
    if (message.has_closes_at()) {
        open.closesAt = time(message.closes_at());
    }
    for (const auto& answer : message.answers()) {
        open.answers.push_back(
            {within(answer.seat(), 0, players_ - 1, "race"), time(answer.reaction())});
    }
    return open;
}

Event MessageReader::event(const pb::Event& message, std::span<const ZoneId> zones) {
    const auto zoneAt = [&](bool present, std::uint32_t index) {
        return present && require(index < zones.size(), "history") ? zones[index] : ZoneId{};
    };
    return {.seat = seat(message.seat()),
            .other = seat(message.other()),
            .from = zoneAt(message.has_from(), message.from()),
            .to = zoneAt(message.has_to(), message.to()),
            .cards = cards(message.cards()),
            .count = message.count(),
            .value = message.value(),
            .suit = message.has_suit() ? std::optional(suit(message.suit())) : std::nullopt,
            .rank = message.has_rank() ? std::optional(rank(message.rank())) : std::nullopt,
            .word = message.word(),
            .shown = message.shown()};
}

ZoneId MessageReader::zone(const pb::Zone& message, const Table& table) {
    const auto found = std::find_if(table.zones.begin(), table.zones.end(), [&](const Zone& known) {
        return known.id.kind->name == message.name() &&
               std::cmp_equal(known.id.index, message.index());
    });
    return require(found != table.zones.end(), "zones") ? found->id : ZoneId{};
}

}  // namespace parlor
