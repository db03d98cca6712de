#pragma once

#include <array>

#include "core/table/facts.h"
#include "core/table/game_info.h"

// What the rules and the bot of Hearts share.
namespace parlor::hearts {

inline constexpr int kCardsPassed = 3;
inline constexpr int kAllPoints = 26;
inline constexpr Card kQueen{Rank::Queen, Suit::Spades};
inline constexpr CardSet kHearts = CardSet::of(Suit::Hearts);
inline constexpr CardSet kPenaltyCards = kHearts | CardSet{kQueen};

inline constexpr ZoneKind kPassed{
    .name = "passed", .visibility = Visibility::Owner, .copies = ZoneKind::kOnePerSeat};
inline constexpr ZoneKind kTrick{
    .name = "trick", .visibility = Visibility::Everyone, .copies = ZoneKind::kOnePerSeat};
inline constexpr ZoneKind kTaken{
    .name = "taken", .visibility = Visibility::Everyone, .copies = ZoneKind::kOnePerSeat};

inline constexpr Verb kPass{"pass", {Arg::Cards}};
inline constexpr Verb kPlay{"play", {Arg::Card}};

// `suit` is the suit that was led.
inline constexpr EventKind kPlayed{
    .name = "played", .sentence = "{seat} played {cards}", .sound = "play"};

enum class Phase : std::uint8_t { Passing, Playing };

struct HeartsFacts {
    Phase phase = Phase::Passing;
    Seat leader = kNobody;
    int tricks = 0;
    bool heartsBroken = false;
    // Taken so far in this deal.
    PerSeat<int> points{};

    void visit(Fields& fields) {
        static constexpr std::array<std::string_view, 2> kPhases{"passing", "playing"};
        fields.choice("phase", phase, kPhases);
        fields.seat("leader", leader);
        fields.number("tricks", tricks, 0, kPackSize);
        fields.flag("hearts_broken", heartsBroken);
        fields.perSeat("points", points, 0, kAllPoints);
    }
};

constexpr int pointsIn(CardSet cards) {
    return (cards & kHearts).size() + (cards.contains(kQueen) ? 13 : 0);
}

// The pack, trimmed so that hands are equal.
CardSet packFor(int players);

Decision bot(const View& view, Level level, Random& random);
const GameInfo& info();

}  // namespace parlor::hearts
