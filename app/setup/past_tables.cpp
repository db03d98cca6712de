#include "app/setup/past_tables.h"

#include <algorithm>

namespace parlor::app {

const TableSetUp* lastTableOf(const GameInfo& info, const std::vector<TableSetUp>& past) {
    const auto last = std::find_if(past.begin(), past.end(),
                                   [&](const TableSetUp& table) { return table.game == info.id; });
    return last == past.end() ? nullptr : &*last;
}

// A game that has only been played nearby has rules but no players.
Players latestPlayers(const std::vector<TableSetUp>& past) {
    const auto latest = std::find_if(
        past.begin(), past.end(), [](const TableSetUp& table) { return !table.players.empty(); });
    return latest == past.end() ? Players{} : latest->players;
}

const GameInfo& partyInfo() {
    static const GameInfo kParty{.id = "nearby",
                                 .name = "",
                                 .tagline = "",
                                 .minPlayers = 1,
                                 .maxPlayers = kMaxSeats - 1,
                                 .secretHands = true};
    return kParty;
}

const GameInfo& companyInfo() {
    static const GameInfo kCompany{
        .id = "evening",
        .name = "",
        .tagline = "",
        .minPlayers = 2,
        .maxPlayers = kMaxSeats,
        .usualPlayers = 3,
        .secretHands = true,
        .handicapsUnder = [](const HouseRules& /*rules*/) { return true; }};
    return kCompany;
}

}  // namespace parlor::app
