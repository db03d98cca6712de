#include <algorithm>

#include "core/match/save.h"
#include "core/proto/save.pb.h"

namespace parlor {
namespace {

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

void addEvent(const Event& event, const Table& table, pb::Save& save) {
    const auto& names = save.event_names();
    const auto kind = std::find(names.begin(), names.end(), event.kind->name) - names.begin();
    if (kind == names.size()) {
        save.add_event_names(std::string(event.kind->name));
    }
    const auto place = [&](ZoneId id) {
        return static_cast<std::uint32_t>(&zoneIn(table.zones, id) - table.zones.data());
    };
    pb::Event& message = *save.add_history();
    message.set_kind(static_cast<std::uint32_t>(kind));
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
    message.set_word(event.word);
    message.set_shown(event.shown);
}

void write(const Standing& standing, pb::Save& save) {
    save.set_game(std::string(standing.info->id));
    for (const RuleSpec* spec : standing.rules.specs()) {
        auto& rule = *save.add_rules();
        rule.set_name(std::string(spec->name));
        rule.set_value(standing.rules.written(*spec));
    }
    save.set_turn(standing.turn);
    write(standing.scores.first(standing.players), *save.mutable_scores());
    for (const auto& row : standing.sheet) {
        write(row.first(standing.players), *save.add_sheet());
    }
    if (standing.result) {
        save.mutable_result()->set_winners(standing.result->winners.bits());
        save.mutable_result()->set_losers(standing.result->losers.bits());
    }
    save.set_now(standing.now);
    if (standing.alarm) {
        save.set_alarm(*standing.alarm);
    }
    if (standing.race) {
        write(*standing.race, *save.mutable_race());
    }
    save.set_event_count(standing.eventCount);
    write(standing.movedAt.first(standing.players), *save.mutable_moved_at());
}

}  // namespace

std::string encodeSave(const Game& game, const Players& players) {
    const auto [table, facts, secrets] = game.state();
    pb::Save save;
    write(table, save);
    for (const Player& player : players) {
        toMessage(player, *save.add_players());
    }
    for (const Zone& zone : table.zones) {
        auto& message = *save.add_zones();
        message.set_name(std::string(zone.id.kind->name));
        message.set_index(static_cast<std::uint32_t>(zone.id.index));
        message.set_cards(bytesOf(zone.cards));
    }
    save.set_in_play(bytesOf(table.inPlay));
    for (const Fact& fact : facts) {
        write(fact, *save.add_facts());
    }
    for (const Fact& fact : secrets) {
        write(fact, *save.add_secrets());
    }
    for (const Event& event : table.history) {
        addEvent(event, table, save);
    }
    save.mutable_random()->Add(table.random.state().begin(), table.random.state().end());
    save.set_bot_seed(table.botSeed);
    return kSaveFormat.seal(save.SerializeAsString());
}

}  // namespace parlor
