#include "core/table/table.h"

#include <algorithm>

namespace parlor {
namespace {

// Enough for a whole deal of any game that rewards memory. Forgetting in batches is cheaper.
constexpr std::size_t kMostEventsKept = 512;
constexpr std::size_t kEventsInShortGame = 160;
constexpr std::ptrdiff_t kEventsForgottenAtOnce = 128;

}  // namespace

Cards Deal::all() const {
    Cards cards = stock;
    for (const Cards& hand : hands) {
        cards.push(hand);
    }
    return cards;
}

SeatSet PublicState::lowestScorers() const {
    const int lowest = *std::min_element(&scores[0], &scores[0] + players);
    return seatsWhere([&](Seat seat) { return scores[seat] == lowest; });
}

SeatSet PublicState::highestScorers() const {
    const int highest = *std::max_element(&scores[0], &scores[0] + players);
    return seatsWhere([&](Seat seat) { return scores[seat] == highest; });
}

Table::Table(const GameInfo& game, int playerCount, const HouseRules& houseRules,
             const Random& seed)
    : PublicState{.info = &game, .players = playerCount, .rules = houseRules},
      random(seed),
      botSeed(random.next()) {
    history.reserve(kEventsInShortGame);
    assert(game.zones.size() < kMostZoneKinds);
    zones.reserve(game.zones.size() * static_cast<std::size_t>(players));
    auto stretch = stretches_.begin();
    for (const ZoneKind* kind : game.zones) {
        const int copies = kind->copies == ZoneKind::kOnePerSeat ? players : kind->copies;
        *stretch++ = {kind, static_cast<int>(zones.size()), copies};
        for (int index = 0; index < copies; ++index) {
            zones.emplace_back().id = (*kind)(index);
        }
    }
}

int Table::cardsHeld(Seat seat) const {
    int count = 0;
    for (const Zone& zone : zones) {
        count += zone.id.kind->held && zone.id.owner() == seat ? zone.cards.size() : 0;
    }
    return count;
}

Deal Table::shuffled(Cards cards, int each) {
    random.shuffle(cards);
    Deal deal{.hands = std::vector<Cards>(static_cast<std::size_t>(players))};
    Seat seat = dealer();
    for (int dealt = 0; dealt < each * players && !cards.empty(); ++dealt) {
        seat = left(seat);
        deal.hands[static_cast<std::size_t>(seat)].push(cards.pop());
    }
    deal.stock = cards;
    return deal;
}

void Table::dealOut(const Deal& deal, const ZoneKind& into) {
    for (Zone& zone : zones) {
        zone.cards.clear();
    }
    inPlay = deal.all().sorted();
    edit(kStock()) = deal.stock;
    announce({.kind = &kShuffled, .seat = dealer(), .to = kStock(), .count = inPlay.size()});
    for (int place = 1; place <= players; ++place) {
        const Seat seat = left(dealer(), place);
        const Cards& hand = deal.hands[static_cast<std::size_t>(seat)];
        edit(into(seat)) = hand;
        announce(
            {.kind = &kDealt, .seat = seat, .from = kStock(), .to = into(seat), .cards = hand});
    }
}

Cards Table::move(Event event, Placing placing) {
    Cards& source = edit(event.from);
    if (event.cards.empty()) {
        while (event.cards.size() < event.count && !source.empty()) {
            event.cards.push(source.pop());
        }
        event.count = event.cards.size();
    } else {
        for (const Card card : event.cards) {
            [[maybe_unused]] const bool present = source.remove(card);
            assert(present);
        }
    }
    Cards& target = edit(event.to);
    placing == Placing::OnTop ? target.push(event.cards) : placeUnder(event.cards, target, placing);
    return record(event).cards;
}

Cards Table::moveAll(Event event, Placing placing) {
    Cards& source = edit(event.from);
    event.cards = source;
    event.count = source.size();
    source.clear();
    Cards& target = edit(event.to);
    placing == Placing::OnTop ? target.push(event.cards) : placeUnder(event.cards, target, placing);
    return record(event).cards;
}

void Table::placeUnder(Cards cards, Cards& target, Placing placing) {
    if (placing == Placing::UnderShuffled) {
        random.shuffle(cards);
    }
    for (const Card card : cards) {
        target.pushUnder(card);
    }
}

void Table::shuffle(ZoneId id) {
    assert(id.kind->visibility != Visibility::Everyone);
    random.shuffle(edit(id));
}

void Table::announce(Event event) {
    record(event);
}

Event& Table::record(Event& event) {
    if (history.size() >= kMostEventsKept) {
        history.erase(history.begin(), history.begin() + kEventsForgottenAtOnce);
    }
    Event& recorded = history.emplace_back(std::move(event));
    if (!recorded.cards.empty()) {
        recorded.count = recorded.cards.size();
    }
    recorded.number = eventCount++;
    return recorded;
}

void Table::closeRound() {
    PerSeat<int> made = scores;
    for (const auto& row : sheet) {
        for (Seat seat = 0; seat < players; ++seat) {
            made[seat] -= row[seat];
        }
    }
    sheet.push_back(made);
    announce({.kind = &kRoundEnded, .value = round()});
}

void Table::finish(const Result& outcome, Event why) {
    result = outcome;
    turn = kNobody;
    alarm.reset();
    race.reset();
    announce(std::move(why));
}

void Table::openRace(Race terms) {
    terms.cueAt = now;
    terms.cueEvent = eventCount;
    race = std::move(terms);
}

void Table::enterRace(Seat seat, const Move& move) {
    if (race->answers.empty()) {
        race->closesAt = now + race->grace;
    }
    race->waiting.erase(seat);
    race->answers.push_back({seat, move.reaction.value_or(now - race->cueAt)});
    const auto rank = [&](const Race::Answer& answer) {
        return std::pair(answer.reaction, left(answer.seat, -race->cause - 1));
    };
    std::sort(race->answers.begin(), race->answers.end(),
              [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
}

}  // namespace parlor
