#include "tests/ui/harness/family_files.h"
#include "core/games/catalogue.h"
#include "tests/support/people.h"

namespace parlor::test {

void writeHistory(const Phone& phone, const Players& players) {
    Roster roster{withIds(players)};
    std::erase_if(roster.people, [](const Player& player) { return player.bot.has_value(); });
    for (const Player& other : withIds({{"Aunt Rosalind", 9}, {"Leo", 10}})) {
        roster.put(other);
    }
    const Record hearts{
        .played = 12, .wins = 5, .withUndo = 2, .feats = {{"best", 4}, {"moons", 3}}};
    const Career career{{{"hearts", hearts},
                         {"pig", {.played = 4, .escapes = 3, .bestReaction = 241}},
                         {"word-lightning", {.played = 7, .wins = 6, .feats = {{"best", 31}}}}},
                        2};
    overwrite(phone.folder() / "roster", encodeRoster(roster));
    overwrite(phone.folder() / "statistics", encodeStatistics({{{roster.people[0].id, career}}}));
    overwrite(phone.folder() / "settings", encodeSettings({.tables = {{"evening", players}}}));
}

void writeEvening(const Phone& phone, const Players& players) {
    const auto size = static_cast<int>(players.size());
    const auto games = gamesFor(size);
    Evening evening{.players = withIds(players)};
    for (std::size_t round = 0; round < 3; ++round) {
        evening.rounds.push_back({.game = games[4 * round % games.size()]});
    }
    Random random(4);
    for (int round = 0; round < 2; ++round) {
        evening.rounds[round].deal = round;
        for (Seat seat = 0; seat < size; ++seat) {
            evening.rounds[round].points.push_back(2 * seat);
        }
        random.shuffle(evening.rounds[round].points);
    }
    overwrite(phone.folder() / "evening", encodeEvening(evening));
}

Players rosterOn(const Phone& phone) {
    return decodeRoster(contentsOf(phone.folder() / "roster"))->people;
}

Careers careersOn(const Phone& phone) {
    Careers careers;
    if (const auto bytes = contentsOf(phone.folder() / "statistics"); !bytes.empty()) {
        const Roster roster{rosterOn(phone)};
        const auto statistics = decodeStatistics(bytes);
        for (const auto& [id, career] : statistics->people) {
            const Player* known = roster.find(id);
            careers[known != nullptr ? known->name : career.name] = {career.games,
                                                                     career.eveningsWon};
        }
    }
    return careers;
}

}  // namespace parlor::test
