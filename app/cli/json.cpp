#include "app/cli/json.h"

#include "core/table/words.h"

namespace parlor::cli {
namespace {

Json listOf(const Cards& cards) {
    Json list = Json::array();
    for (const Card card : cards) {
        list.push_back(toString(card));
    }
    return list;
}

Json seatOrNull(Seat seat) {
    return seat == kNobody ? Json() : Json(seat);
}

Json valuesOf(const HouseRules& rules) {
    Json values = Json::object();
    for (const RuleSpec* spec : rules.specs()) {
        const std::string written = rules.written(*spec);
        Json& value = values[std::string(spec->name)];
        if (spec->type == RuleSpec::Type::Flag) {
            value = rules.value(*spec) != 0;
        } else if (const auto number = parseInteger(written)) {
            value = *number;
        } else {
            value = written;
        }
    }
    return values;
}

Json placeOf(ZoneId id) {
    return {{"name", id.kind->name}, {"index", id.index}};
}

Json jsonOf(const Event& event) {
    Json json{{"kind", event.kind->name}};
    const auto add = [&](const char* name, bool present, const auto& value) {
        if (present) {
            json[name] = value();
        }
    };
    add("seat", event.seat != kNobody, [&] { return event.seat; });
    add("other", event.other != kNobody, [&] { return event.other; });
    add("from", static_cast<bool>(event.from), [&] { return placeOf(event.from); });
    add("to", static_cast<bool>(event.to), [&] { return placeOf(event.to); });
    add("count", event.count != 0, [&] { return event.count; });
    add("cards", !event.cards.empty(), [&] { return listOf(event.cards); });
    add("value", event.value != 0, [&] { return event.value; });
    add("suit", event.suit.has_value(), [&] { return toString(*event.suit); });
    add("rank", event.rank.has_value(), [&] { return toString(*event.rank); });
    add("word", !event.word.empty(), [&] { return event.word.str(); });
    add("text", !event.kind->sentence.empty(),
        [&] { return render(publicText(event, event.kind->sentence)); });
    return json;
}

Json jsonOf(const ZoneView& zone) {
    Json json = placeOf(zone.id);
    json["count"] = zone.count;
    if (!zone.cards.empty()) {
        // Piles are written top card first.
        const bool pile = zone.id.kind->visibility == Visibility::Everyone;
        json["cards"] = listOf(pile ? zone.cards.reversed() : zone.cards);
    }
    return json;
}

Json jsonOf(const Race& race) {
    return {{"cause", seatOrNull(race.cause)},
            {"waiting", race.waiting.list()},
            {"cue_at", race.cueAt},
            {"closes_at", race.closesAt ? Json(*race.closesAt) : Json()}};
}

void addOutcome(const PublicState& publicState, Json& json) {
    json["over"] = publicState.result.has_value();
    json["scores"] = publicState.scores.first(publicState.players);
    json["winners"] = publicState.result.value_or(Result{}).winners.list();
    json["losers"] = publicState.result.value_or(Result{}).losers.list();
}

}  // namespace

Json toJson(const GameInfo& info) {
    return {{"id", info.id},
            {"name", info.name},
            {"min_players", info.minPlayers},
            {"max_players", info.maxPlayers},
            {"rules", valuesOf(info.defaultRules())}};
}

Json toJson(const Moves& moves) {
    Json list = Json::array();
    for (const Move& move : moves) {
        list.push_back(toString(move));
    }
    return list;
}

Json toJson(const View& view) {
    Json json{{"game", view.info->id},       {"seat", seatOrNull(view.seat)},
              {"players", view.players},     {"rules", valuesOf(view.rules)},
              {"dealer", view.dealer()},     {"turn", seatOrNull(view.turn)},
              {"clock", view.now},           {"alarm", view.alarm ? Json(*view.alarm) : Json()},
              {"legal", toJson(view.legal)}, {"prompt", render(view.prompt)}};
    addOutcome(view, json);
    if (view.info->secretHands && view.seat != kOnlooker) {
        json["hand"] = listOf(view.hand());
    }
    json["race"] = view.race ? jsonOf(*view.race) : Json();
    json["sheet"] = Json::array();
    for (const auto& row : view.sheet) {
        json["sheet"].push_back(row.first(view.players));
    }
    json["facts"] = Json::object();
    for (const Fact& fact : view.facts) {
        std::visit([&](const auto& value) { json["facts"][std::string(fact.name)] = value; },
                   fact.value);
    }
    json["zones"] = Json::array();
    for (const ZoneView& zone : view.zones) {
        json["zones"].push_back(jsonOf(zone));
    }
    json["events"] = Json::array();
    for (const Event& event : view.thisDeal()) {
        json["events"].push_back(jsonOf(event));
    }
    return json;
}

Json statusOf(const Game& game) {
    const Table& table = game.table();
    Json json;
    addOutcome(table, json);
    json["to_act"] = table.seatsWhere([&](Seat seat) { return game.canMove(seat); }).list();
    for (Seat seat = 0; seat < table.players; ++seat) {
        json["cards"].push_back(table.cardsHeld(seat));
    }
    return json;
}

Json statusOf(const View& view) {
    Json json;
    addOutcome(view, json);
    json["to_act"] = (view.result ? SeatSet{} : view.awaited).list();
    for (Seat seat = 0; seat < view.players; ++seat) {
        int held = 0;
        for (const ZoneView& zone : view.zones) {
            held += zone.id.kind->held && zone.id.owner() == seat ? zone.count : 0;
        }
        json["cards"].push_back(held);
    }
    return json;
}

std::string toLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parlor::cli
