#include "core/night/roster.h"

#include <algorithm>

#include "core/night/names.h"
#include "core/night/statistics.h"

namespace parlor {
namespace {

Player asKept(const Player& person) {
    return {.name = person.name,
            .colour = person.colour,
            .pin = person.pin,
            .pinWasReset = person.pinWasReset,
            .handicap = person.handicap,
            .id = person.id};
}

auto hasId(PersonId id) {
    return [id](const Player& person) { return person.id == id; };
}

bool isOurs(const Player& player) {
    return player.isPerson() && player.device == kHostDevice;
}

bool isSeated(PersonId id, const Players& players) {
    return seatOf(players, id, seatsOf(players, isOurs)) != kNobody;
}

// Null for a stranger, and for someone who was merged with another player at this table.
const Player* entryAt(const Roster& roster, const Players& players, Seat seat) {
    const Player* known = isOurs(players[seat]) ? roster.find(players[seat].id) : nullptr;
    const bool twice =
        known != nullptr && known->id != players[seat].id && isSeated(known->id, players);
    return twice ? nullptr : known;
}

void takeAfter(const Player& known, Player& player) {
    player.id = known.id;
    player.name = known.name;
    player.pin = known.pin;
    player.pinWasReset = player.pinWasReset || known.pinWasReset;
}

}  // namespace

const Player* Roster::find(PersonId id) const {
    const auto heir = merged.find(id);
    const auto found =
        std::find_if(people.begin(), people.end(), hasId(heir == merged.end() ? id : heir->second));
    return found == people.end() ? nullptr : &*found;
}

const Player* Roster::named(std::string_view name, const Players& seated) const {
    const std::string key = nameKey(name);
    const Player* found = nullptr;
    for (const Player& person : people) {
        const bool fits = person.name == name || (found == nullptr && nameKey(person.name) == key);
        found = fits && !isSeated(person.id, seated) ? &person : found;
    }
    return found;
}

void Roster::enrol(Players& players, const Statistics& statistics,
                   const std::function<PersonId()>& newId) {
    const Roster unlisted{statistics.peopleNotOn(*this)};
    const auto ours = seatsOf(players, isOurs).list();
    for (const Seat seat : ours) {
        if (Player& player = players[seat]; player.id == kNoPerson) {
            const Player* known = named(player.name, players);
            known = known != nullptr ? known : unlisted.named(player.name, players);
            player.id = known != nullptr ? known->id : newId();
        }
    }
    refresh(players);
    Roster arranged{.merged = merged};
    const auto append = [&](const Player& person) {
        if (arranged.find(person.id) == nullptr) {
            arranged.people.push_back(asKept(person));
        }
    };
    for (const Seat seat : ours) {
        const Player* known = find(players[seat].id);
        append(known != nullptr ? *known : players[seat]);
    }
    std::for_each(people.begin(), people.end(), append);
    *this = std::move(arranged);
}

void Roster::put(const Player& person) {
    merged.erase(person.id);
    const auto found = std::find_if(people.begin(), people.end(), hasId(person.id));
    (found != people.end() ? *found : people.emplace_back()) = asKept(person);
}

void Roster::change(PersonId id, const std::function<void(Player&)>& edit) {
    if (const Player* known = find(id)) {
        Player person = *known;
        edit(person);
        put(person);
    }
}

void Roster::remove(PersonId id) {
    std::erase_if(people, hasId(id));
    std::erase_if(merged, [&](const auto& entry) { return entry.second == id; });
}

void Roster::merge(PersonId from, PersonId into) {
    if (const Player* gone = find(from)) {
        change(into, [&](Player& person) {
            person.pin = person.pin.empty() ? gone->pin : person.pin;
            person.pinWasReset = person.pinWasReset || gone->pinWasReset;
        });
    }
    for (auto& [former, heir] : merged) {
        heir = heir == from ? into : heir;
    }
    remove(from);
    merged[from] = into;
}

void Roster::refresh(Players& players) const {
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (const Player* known = entryAt(*this, players, seat)) {
            takeAfter(*known, players[seat]);
        }
    }
    tellApart(players);
}

void Roster::dress(Players& players, Seat seat) const {
    Player& player = players[seat];
    const Player* known = isOurs(player) && player.id == kNoPerson ? named(player.name, players)
                                                                   : entryAt(*this, players, seat);
    if (known == nullptr) {
        return;
    }
    player.pinWasReset = false;
    takeAfter(*known, player);
    player.handicap = known->handicap;
    const bool taken = std::any_of(players.begin(), players.end(), [&](const Player& other) {
        const Player* entry = isOurs(other) ? find(other.id) : nullptr;
        return other.colour == known->colour && entry != nullptr && entry->colour == other.colour;
    });
    if (!taken) {
        giveColour(players, seat, known->colour);
    }
}

void Roster::dress(Players& players) const {
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        dress(players, seat);
    }
    tellApart(players);
}

void giveColour(Players& players, Seat seat, int colour) {
    const int given = players.at(seat).colour;
    for (Player& player : players) {
        player.colour = player.colour == colour ? given : player.colour;
    }
    players.at(seat).colour = colour;
}

}  // namespace parlor
