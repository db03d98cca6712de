#include "core/match/statistics.h"

#include <algorithm>
#include <set>

#include "core/match/placing.h"
#include "core/table/reflexes.h"

namespace parlor {
namespace {

void keepQuicker(std::optional<int>& best, std::optional<int> time) {
    best = time && (!best || *time < *best) ? time : best;
}

std::optional<int> bestReactionOf(const Tally& tally, Seat seat) {
    std::optional<int> best;
    for (const Tally::Mark& mark : tally.marks) {
        if (mark.seat == seat && mark.feat.empty()) {
            keepQuicker(best, mark.reaction);
        }
    }
    return best;
}

void addFeats(Record& record, const Tally& tally, const Standing& finished, Seat seat) {
    for (const Feat& feat : finished.info->feats) {
        const std::string name(feat.name);
        if (feat.event != nullptr) {
            record.feats[name] += static_cast<int>(std::count_if(
                tally.marks.begin(), tally.marks.end(),
                [&](const Tally::Mark& mark) { return mark.seat == seat && mark.feat == name; }));
        } else if (isScored(finished)) {
            const int score = finished.scores[seat];
            int& best = record.feats.try_emplace(name, score).first->second;
            best = finished.info->scoring == Scoring::HighestWins ? std::max(best, score)
                                                                  : std::min(best, score);
        }
    }
}

}  // namespace

Record Career::total() const {
    Record sum;
    for (const auto& [game, record] : games) {
        sum.played += record.played;
        sum.wins += record.wins;
        sum.escapes += record.escapes;
        sum.withUndo += record.withUndo;
        keepQuicker(sum.bestReaction, record.bestReaction);
    }
    return sum;
}

void Tally::forgetFrom(int event) {
    std::erase_if(marks, [&](const Mark& mark) { return mark.event >= event; });
}

void Tally::noteFeats(const View& view, int firstEvent, SeatSet seats) {
    for (const Event& event : view.since(firstEvent)) {
        for (const Feat& feat : view.info->feats) {
            if (feat.event != event.kind || !seats.contains(event.seat)) {
                continue;
            }
            Mark mark{event.number, event.seat, std::string(feat.name)};
            if (std::find(marks.begin(), marks.end(), mark) == marks.end()) {
                marks.push_back(std::move(mark));
            }
        }
    }
}

void Tally::noteReactions(const View& view, const Players& players, SeatSet seats) {
    const std::vector<int> times = Reactions::in(view.facts);
    for (Seat seat = 0; seat < std::min<int>(static_cast<int>(times.size()), view.players);
         ++seat) {
        const Millis own = times[seat] - players[seat].handicap;
        const auto best = bestReactionOf(*this, seat);
        if (seats.contains(seat) && own >= kQuickestHumanReaction && (!best || own < *best)) {
            marks.push_back({.event = std::max(0, view.eventCount - 1),
                             .seat = seat,
                             .reaction = static_cast<int>(own)});
        }
    }
}

void Statistics::count(Tally& tally, const Standing& finished, const Players& players,
                       SeatSet seats) {
    if (std::exchange(tally.counted, true)) {
        return;
    }
    const auto [winners, losers] = *finished.result;
    std::set<std::string> names;
    for (const Seat seat : seats.list()) {
        const Player& player = players[seat];
        // Namesakes share a record, to which one game adds only one.
        if (!names.insert(player.name).second) {
            continue;
        }
        Record& record = people[player.name].games[std::string(finished.info->id)];
        ++record.played;
        record.withUndo += player.tookBack ? 1 : 0;
        if (!player.bot) {
            record.wins += winners.contains(seat) ? 1 : 0;
            record.escapes += winners.empty() && !losers.empty() && !losers.contains(seat) ? 1 : 0;
            keepQuicker(record.bestReaction, bestReactionOf(tally, seat));
            addFeats(record, tally, finished, seat);
        }
    }
    tally.marks.clear();
}

void Statistics::crown(std::uint64_t lastDeal, const Players& players, SeatSet champions) {
    if (std::exchange(lastEvening, lastDeal) != lastDeal) {
        for (const Seat seat : (champions & peopleAmong(players)).list()) {
            ++people[players[seat].name].eveningsWon;
        }
    }
}

void Statistics::rename(const std::string& from, const std::string& to) {
    if (auto career = people.extract(from)) {
        people[to] = std::move(career.mapped());
    }
}

}  // namespace parlor
