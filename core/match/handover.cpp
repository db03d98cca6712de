#include "core/match/handover.h"

#include <algorithm>

#include "core/table/secrecy.h"

namespace parlor {

Handover::Handover(const Game& game, SeatSet people)
    : people_(people),
      secretHands_(game.info().secretHands),
      curtained_(secretHands_ && people.size() > 1),
      liesFlatForGo_(curtained_ && game.info().madeOnGo != nullptr),
      round_(game.table().round()) {
    if (people.size() == 1) {
        stage_ = Stage::Open;
        holder_ = people.first();
    } else if (curtained_) {
        // While bots are to move, the curtain names the first person after them.
        const Table& table = game.table();
        stage_ = Stage::Curtain;
        holder_ = people.after(std::max(table.turn, 0) - 1, table.players);
        update(game);
    }
}

Seat Handover::viewer() const {
    return stage_ == Stage::Open || stage_ == Stage::Review ? holder_ : kOnlooker;
}

bool Handover::mayMake(Seat seat, const Verb& verb) const {
    if (liesFlatForGo_ && verb.manner != Manner::Private && stage_ != Stage::Table) {
        return false;
    }
    const bool inPublic =
        viewer() == kOnlooker && (!secretHands_ || verb.manner != Manner::Private);
    return people_.contains(seat) && (seat == viewer() || inPublic);
}

SeatSet Handover::wanting(const Game& game, bool privately) const {
    return game.table().seatsWhere([&](Seat seat) {
        const Moves moves = people_.contains(seat) ? game.legal(seat) : Moves{};
        return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return (move.verb->manner == Manner::Private) == privately;
        });
    });
}

// Secret cards have reached the holder, or they have something to call out before anyone else acts.
bool Handover::hasNews(const Game& game) const {
    const Table& table = game.table();
    const int unseen = std::max(reviewed_, table.movedAt[holder_]);
    const auto brings = [&](const Event& event) {
        return event.number >= unseen && event.count > 0 && maySee(holder_, event.to) &&
               !maySee(holder_, event.from) && !maySee(kOnlooker, event);
    };
    const bool mayCall = table.race && table.race->cause == holder_ &&
                         table.race->cueEvent > reviewed_ && game.canMove(holder_);
    return mayCall || std::any_of(table.history.begin(), table.history.end(), brings);
}

void Handover::update(const Match& match) {
    chosen_ = match.chosen();
    update(match.game());
}

void Handover::update(const Game& game) {
    if (!curtained_) {
        return;
    }
    const Table& table = game.table();
    // Everyone leans in to read the score sheet, so the next deal starts behind the curtain.
    if (std::exchange(round_, table.round()) != table.round()) {
        cover();
    }
    const SeatSet needed = wanting(game, true) - chosen_;
    const bool looking = viewer() != kOnlooker;
    const bool othersMayShout = !(wanting(game, false) - SeatSet{viewer()}).empty();

    if (needed.contains(holder_)) {
        stage_ = looking ? Stage::Open : Stage::Curtain;
    } else if (looking && !table.result && needed.empty() && !othersMayShout) {
        stage_ = Stage::Open;
    } else if (looking && !table.result && hasNews(game)) {
        stage_ = Stage::Review;
    } else if (!needed.empty()) {
        stage_ = Stage::Curtain;
        holder_ = needed.after(holder_, table.players);
    } else if (stage_ != Stage::Curtain || table.result || liesFlatForGo_) {
        stage_ = Stage::Table;
        holder_ = kNobody;
    }
}

void Handover::handOver(const Game& game) {
    if (stage_ == Stage::Review) {
        reviewed_ = game.table().eventCount;
        update(game);
    }
}

void Handover::lift(const Game& game) {
    if (stage_ == Stage::Curtain) {
        stage_ = Stage::Open;
        reviewed_ = game.table().eventCount;
        update(game);
    }
}

void Handover::cover() {
    if (curtained_ && viewer() != kOnlooker) {
        stage_ = Stage::Curtain;
    }
}

}  // namespace parlor
