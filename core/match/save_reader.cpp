#include <algorithm>

#include "core/games/catalogue.h"
#include "core/match/save.h"
#include "core/proto/save.pb.h"

namespace parlor {
namespace {

// Far beyond any game, and far enough from overflow.
constexpr int kLargestNumber = 1'000'000'000;
constexpr int kLargestScore = 1'000'000;
constexpr Millis kLatestTime = Millis{1} << 60;

// Copies a save into a table. A value that is out of range is noted and replaced by a harmless one.
class Reader {
public:
    Reader(const pb::Save& save, Table& table) : save_(save), table_(table) {}

    // Returns the name of the first impossible part; empty if there is none.
    std::string_view read() {
        readStanding();
        readZones();
        readHistory();
        Random::State state{};
        if (require(save_.random_size() == static_cast<int>(state.size()), "generator")) {
            std::copy(save_.random().begin(), save_.random().end(), state.begin());
        }
        table_.random = Random(state);
        table_.botSeed = save_.bot_seed();
        return faulty_;
    }

private:
    bool require(bool holds, std::string_view part) {
        faulty_ = holds || !faulty_.empty() ? faulty_ : part;
        return holds;
    }

    template <class T>
    T within(T value, std::int64_t min, std::int64_t max, std::string_view part) {
        return require(std::cmp_greater_equal(value, min) && std::cmp_less_equal(value, max), part)
                   ? value
                   : T{};
    }

    Seat seat(int value) { return within(value, kNobody, table_.players - 1, "seats"); }
    Millis time(Millis value) { return within(value, 0, kLatestTime, "clock"); }

    SeatSet seats(std::uint32_t bits) {
        return SeatSet::fromBits(within(bits, 0, table_.everyone().bits(), "seats"));
    }

    PerSeat<int> perSeat(const pb::Numbers& numbers, int limit) {
        PerSeat<int> values;
        if (require(numbers.values_size() == table_.players, "scores")) {
            for (Seat at = 0; at < table_.players; ++at) {
                values[at] = within(numbers.values(at), -limit, limit, "scores");
            }
        }
        return values;
    }

    Cards cards(const std::string& bytes) {
        Cards list;
        if (require(bytes.size() <= Cards::kCapacity, "cards")) {
            for (const char byte : bytes) {
                list.push(Card::fromIndex(
                    within(int{static_cast<std::uint8_t>(byte)}, 0, kPackSize - 1, "cards")));
            }
        }
        return list;
    }

    void readStanding() {
        table_.turn = seat(save_.turn());
        table_.scores = perSeat(save_.scores(), kLargestScore);
        table_.movedAt = perSeat(save_.moved_at(), kLargestNumber);
        for (const auto& row : save_.sheet()) {
            table_.sheet.push_back(perSeat(row, kLargestScore));
        }
        if (save_.has_result()) {
            table_.result = Result{seats(save_.result().winners()), seats(save_.result().losers())};
        }
        table_.now = time(save_.now());
        if (save_.has_alarm()) {
            table_.alarm = time(save_.alarm());
        }
        table_.eventCount =
            within(save_.event_count(), save_.history_size(), kLargestNumber, "history");
        if (save_.has_race()) {
            table_.race = race(save_.race());
        }
    }

    Race race(const pb::Race& message) {
        Race open{.cause = seat(message.cause()),
                  .waiting = seats(message.waiting()),
                  .grace = time(message.grace()),
                  .firstDecides = message.first_decides(),
                  .cueAt = time(message.cue_at()),
                  .cueEvent = within(message.cue_event(), 0, table_.eventCount, "race")};
        if (message.has_closes_at()) {
            open.closesAt = time(message.closes_at());
        }
        for (const auto& answer : message.answers()) {
            open.answers.push_back(
                {within(answer.seat(), 0, table_.players - 1, "race"), time(answer.reaction())});
        }
        return open;
    }

    void readZones() {
        table_.inPlay = cards(save_.in_play());
        for (const auto& message : save_.zones()) {
            const auto zone =
                std::find_if(table_.zones.begin(), table_.zones.end(), [&](const Zone& known) {
                    return known.id.kind->name == message.name() &&
                           std::cmp_equal(known.id.index, message.index());
                });
            if (require(zone != table_.zones.end(), "zones")) {
                zone->cards = cards(message.cards());
                zoneIds_.push_back(zone->id);
            }
        }
    }

    ZoneId zoneAt(bool present, std::uint32_t index) {
        return present && require(index < zoneIds_.size(), "history") ? zoneIds_[index] : ZoneId{};
    }

    const EventKind* kindNamed(std::string_view name) const {
        auto kinds = table_.info->events;
        kinds.insert(kinds.end(), kCommonEvents.begin(), kCommonEvents.end());
        const auto found = std::find_if(kinds.begin(), kinds.end(),
                                        [&](const EventKind* kind) { return kind->name == name; });
        return found == kinds.end() ? nullptr : *found;
    }

    void readHistory() {
        std::vector<const EventKind*> kinds;
        for (const auto& name : save_.event_names()) {
            kinds.push_back(kindNamed(name));
        }
        int number = table_.eventCount - save_.history_size();
        for (const auto& message : save_.history()) {
            if (!require(message.kind() < kinds.size() && kinds[message.kind()] != nullptr,
                         "history")) {
                return;
            }
            Event event{.kind = kinds[message.kind()],
                        .seat = seat(message.seat()),
                        .other = seat(message.other()),
                        .from = zoneAt(message.has_from(), message.from()),
                        .to = zoneAt(message.has_to(), message.to()),
                        .cards = cards(message.cards()),
                        .count = message.count(),
                        .value = message.value(),
                        .word = message.word(),
                        .shown = message.shown(),
                        .number = number++};
            if (message.has_suit()) {
                event.suit = static_cast<Suit>(within(message.suit(), 0, kSuitCount - 1, "cards"));
            }
            if (message.has_rank()) {
                event.rank = static_cast<Rank>(within(message.rank(), 0, kRankCount - 1, "cards"));
            }
            table_.history.push_back(std::move(event));
        }
    }

    const pb::Save& save_;
    Table& table_;
    std::vector<ZoneId> zoneIds_;
    std::string_view faulty_;
};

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

Facts factsOf(const google::protobuf::RepeatedPtrField<pb::Fact>& messages) {
    Facts facts;
    for (const auto& message : messages) {
        facts.push_back({message.name(), valueOf(message)});
    }
    return facts;
}

Expected<SavedGame, FileFault> restore(const pb::Save& save, const GameInfo& info) {
    HouseRules rules = info.defaultRules();
    for (const auto& rule : save.rules()) {
        // The checksum holds, so a rule or a choice that we do not know was added after us.
        if (rules.set(rule.name(), rule.value())) {
            return FileFault{FileFault::Kind::Newer, "rule " + rule.name() + "=" + rule.value()};
        }
    }
    if (const auto refusal = Game::checkSetUp(info, save.players_size(), rules)) {
        return FileFault{.cause = render(*refusal)};
    }
    Players players;
    for (const auto& message : save.players()) {
        const auto player = fromMessage(message);
        if (!player) {
            return FileFault{.cause = "one of its players is impossible"};
        }
        players.push_back(*player);
    }
    State state{.table = Table(info, save.players_size(), rules, Random(0)),
                .facts = factsOf(save.facts()),
                .secrets = factsOf(save.secrets())};
    if (const auto part = Reader(save, state.table).read(); !part.empty()) {
        return FileFault{.cause = "something is impossible in its " + std::string(part)};
    }
    auto game = Game::restore(state);
    if (!game) {
        return FileFault{.cause = render(game.error())};
    }
    return SavedGame{std::move(*game), std::move(players)};
}

}  // namespace

Expected<SavedGame, FileFault> decodeSave(std::string_view bytes) {
    const auto body = kSaveFormat.unseal(bytes);
    if (!body) {
        return body.error();
    }
    pb::Save save;
    if (!save.ParseFromString(*body)) {
        return FileFault{.cause = "its contents cannot be read"};
    }
    const auto info = findGame(save.game());
    if (!info) {
        return FileFault{FileFault::Kind::Newer, "game " + save.game()};
    }
    return restore(save, **info);
}

}  // namespace parlor
