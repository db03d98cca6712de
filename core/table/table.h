#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/cards/cards.h"
#include "core/cards/random.h"
#include "core/table/event.h"
#include "core/table/game_info.h"
#include "core/table/house_rules.h"
#include "core/table/move.h"
#include "core/table/race.h"
#include "core/table/zone.h"

namespace parlor {

// Both are empty in a draw.
struct Result {
    SeatSet winners{};
    SeatSet losers{};

    bool operator==(const Result&) const = default;
};

struct Deal {
    std::vector<Cards> hands{};
    Cards stock{};

    Cards all() const;
};

// What everyone at a table knows, apart from the cards and the game's own facts.
struct PublicState {
    const GameInfo* info = nullptr;
    int players = 0;
    HouseRules rules{};
    // Who went first: the seat left of the first dealer.
    Seat opener = 0;
    // kNobody when several seats act at once, or none.
    Seat turn = kNobody;
    PerSeat<int> scores{};
    // What each finished round added to the scores.
    std::vector<PerSeat<int>> sheet{};
    std::optional<Result> result{};
    Millis now = 0;
    // When Game::onAlarm is due.
    std::optional<Millis> alarm{};
    std::optional<Race> race{};
    // The number that the next event will get, and what it was as each seat last began a move.
    int eventCount = 0;
    PerSeat<int> movedAt{};

    int round() const { return static_cast<int>(sheet.size()); }
    Seat dealer() const { return left(opener, round() - 1); }
    Seat left(Seat seat, int steps = 1) const { return leftOf(seat, players, steps); }
    SeatSet everyone() const { return SeatSet::all(players); }
    SeatSet lowestScorers() const;
    SeatSet highestScorers() const;

    template <class Predicate>
    SeatSet seatsWhere(Predicate holds) const {
        SeatSet seats;
        for (Seat seat = 0; seat < players; ++seat) {
            if (holds(seat)) {
                seats.insert(seat);
            }
        }
        return seats;
    }

    bool operator==(const PublicState&) const = default;
};

enum class Placing : std::uint8_t {
    OnTop,
    // One at a time, so the first card stays above the others.
    Under,
    UnderShuffled,
};

// The whole truth about a table, secrets included. Only a game's rules and the save code see it.
// Cards move only through its methods, so that every movement is an event.
struct Table : PublicState {
    static constexpr int kWholePack = Cards::kCapacity;

    Table(const GameInfo& game, int playerCount, const HouseRules& houseRules, const Random& seed);

    std::vector<Zone> zones;
    // The cards of this deal, sorted: what the zones must add up to.
    Cards inPlay;
    // The latest events, oldest first. Older ones are forgotten, which keeps a save small.
    std::vector<Event> history;
    Random random;
    // Bots draw on this, never on the generator that shuffles.
    std::uint64_t botSeed;

    const Cards& operator[](ZoneId id) const { return zones[placeOf(id)].cards; }
    // In hand, pile and spread.
    int cardsHeld(Seat seat) const;

    // `each` cards a seat, one at a time from the dealer's left. Changes only the generator, so a
    // deal can be rejected before anyone sees it.
    Deal shuffled(Cards cards, int each = kWholePack);
    // Clears the table and lays the deal out.
    void dealOut(const Deal& deal, const ZoneKind& into = kHand);

    // Moves the event's `cards`, or else up to `count` off the top, and records it. Returns them.
    Cards move(Event event, Placing placing = Placing::OnTop);
    // Moves all of `from`, bottom card first.
    Cards moveAll(Event event, Placing placing = Placing::OnTop);
    // Reorders a zone that not everyone can see; a view cannot tell.
    void shuffle(ZoneId id);
    // Records an event that moves nothing.
    void announce(Event event);

    // Writes the scores made since the last round onto the sheet, and moves the deal left.
    void closeRound();
    // `why` is the last event of the game.
    void finish(const Result& outcome, Event why);

    // Call it after the event that is the cue. Game::onRace follows when the race closes; a race
    // that nobody enters and that has no closing time stays open until the game resets it.
    void openRace(Race terms);
    void enterRace(Seat seat, const Move& move);
    void declineRace(Seat seat) { race->waiting.erase(seat); }

private:
    static constexpr std::size_t kMostZoneKinds = 8;

    // The zones of one kind, which stand together.
    struct Stretch {
        const ZoneKind* kind = nullptr;
        int first = 0;
        int copies = 0;
    };

    std::size_t placeOf(ZoneId id) const;
    Cards& edit(ZoneId id) { return zones[placeOf(id)].cards; }
    void placeUnder(Cards cards, Cards& target, Placing placing);
    Event& record(Event& event);

    std::array<Stretch, kMostZoneKinds> stretches_{};
};

// Where `id` stands in a table's or a view's zones.
template <class Zones>
inline auto& zoneIn(Zones& zones, ZoneId id) {
    auto first = zones.begin();
    while (first->id.kind != id.kind) {
        ++first;
        assert(first != zones.end());
    }
    assert(id.index < zones.end() - first && first[id.index].id == id);
    return first[id.index];
}

inline std::size_t Table::placeOf(ZoneId id) const {
    const Stretch* stretch = stretches_.data();
    while (stretch->kind != id.kind) {
        assert(stretch->kind != nullptr);
        ++stretch;
    }
    assert(id.index >= 0 && id.index < stretch->copies);
    return static_cast<std::size_t>(stretch->first) + static_cast<std::size_t>(id.index);
}

}  // namespace parlor
