#include <algorithm>

#include "core/storage/messages.h"
#include "core/storage/save.h"

namespace parlor {
namespace {

void addEvent(const Event& event, const Table& table, pb::Save& save) {
    const auto& names = save.event_names();
    const auto kind = std::find(names.begin(), names.end(), event.kind->name) - names.begin();
    if (kind == names.size()) {
        save.add_event_names(std::string(event.kind->name));
    }
    pb::Event& message = *save.add_history();
    message.set_kind(static_cast<std::uint32_t>(kind));
    write(event, table.zones, message);
}

void writePublicState(const PublicState& publicState, pb::Save& save) {
    save.set_game(std::string(publicState.info->id));
    write(publicState.rules, *save.mutable_rules());
    save.set_opener(static_cast<std::uint32_t>(publicState.opener));
    save.set_turn(publicState.turn);
    write(publicState.scores.first(publicState.players), *save.mutable_scores());
    for (const auto& row : publicState.sheet) {
        write(row.first(publicState.players), *save.add_sheet());
    }
    if (publicState.result) {
        write(*publicState.result, *save.mutable_result());
    }
    save.set_now(publicState.now);
    if (publicState.alarm) {
        save.set_alarm(*publicState.alarm);
    }
    if (publicState.race) {
        write(*publicState.race, *save.mutable_race());
    }
    save.set_event_count(publicState.eventCount);
    write(publicState.movedAt.first(publicState.players), *save.mutable_moved_at());
}

}  // namespace

std::string encodeSave(const Game& game, const Players& players, const Choices& choices) {
    const auto [table, facts, secrets] = game.state();
    pb::Save save;
    writePublicState(table, save);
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
    for (const auto& [seat, move] : choices) {
        auto& choice = *save.add_choices();
        choice.set_seat(static_cast<std::uint32_t>(seat));
        choice.set_move(toString(move));
    }
    return kSaveFormat.seal(save.SerializeAsString());
}

}  // namespace parlor
