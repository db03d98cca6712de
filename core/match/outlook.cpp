#include "core/match/outlook.h"

#include <algorithm>

namespace parlor {

Outlook::Outlook(SeatSet seats) : people(seats) {
    if (people.size() != 1) {
        views.emplace_back();
    }
    for (const Seat seat : people.list()) {
        views.emplace_back().seat = seat;
    }
}

Outlook::Outlook(SeatSet seats, const Game& game) : Outlook(seats) {
    refresh(game);
}

const View& Outlook::of(Seat viewer) const {
    const auto found = std::find_if(views.begin(), views.end(),
                                    [&](const View& view) { return view.seat == viewer; });
    assert(found != views.end());
    return *found;
}

const Moves& Outlook::legal(Seat seat) const {
    static const Moves kNone;
    return present().contains(seat) ? of(seat).legal : kNone;
}

bool Outlook::allows(Seat seat, const Verb& verb) const {
    return present().contains(seat) &&
           (&verb == common().info->madeOnGo ? !chosen.contains(seat) : !goesRound);
}

void Outlook::refresh(const Game& game) {
    for (View& view : views) {
        game.refresh(view);
    }
}

bool isTimed(const Standing& standing) {
    return !standing.result && (standing.info->realTime || standing.race || standing.alarm);
}

bool keepsRacePace(const Standing& standing) {
    return isTimed(standing) || standing.info->madeOnGo != nullptr;
}

}  // namespace parlor
