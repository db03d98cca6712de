#include "core/match/handover.h"

#include <algorithm>

#include "core/table/secrecy.h"

namespace parlor {
namespace {

SeatSet wanting(const Outlook& outlook, bool privately) {
    return outlook.common().seatsWhere([&](Seat seat) {
        const Moves& moves = outlook.legal(seat);
        return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return (move.verb->manner == Manner::Private) == privately;
        });
    });
}

SeatSet guarded(const Players& players) {
    return seatsOf(players,
                   [](const Player& player) { return !player.pin.empty() || player.pinWasReset; });
}

}  // namespace

Handover::Handover(const Outlook& outlook, const Players& players)
    : people_(outlook.present()),
      alone_(outlook.people.size() <= 1),
      secretHands_(outlook.common().info->secretHands),
      curtained_(secretHands_ && (!alone_ || !(people_ & guarded(players)).empty())),
      liesFlatForGo_(curtained_ && people_.size() > 1 &&
                     outlook.common().info->madeOnGo != nullptr),
      round_(outlook.common().round()) {
    if (people_.size() == 1 && !curtained_) {
        stage_ = Stage::Open;
        holder_ = people_.first();
    } else if (curtained_) {
        // While bots are to move, the curtain names the first person after them.
        const View& table = outlook.common();
        stage_ = Stage::Curtain;
        holder_ = people_.after(std::max(table.turn, 0) - 1, table.players);
        update(outlook);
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

// Secret cards have reached the holder, or they have something to call out before anyone else acts.
bool Handover::hasNews(const Outlook& outlook) const {
    const View& table = outlook.common();
    const int unseen = std::max(reviewed_, table.movedAt[holder_]);
    const auto brings = [&](const Event& event) {
        return event.number >= unseen && event.count > 0 && maySee(holder_, event.to) &&
               !maySee(holder_, event.from) && !maySee(kOnlooker, event);
    };
    const bool mayCall = table.race && table.race->cause == holder_ &&
                         table.race->cueEvent > reviewed_ && !outlook.legal(holder_).empty();
    return mayCall || std::any_of(table.history.begin(), table.history.end(), brings);
}

void Handover::update(const Outlook& outlook) {
    if (!curtained_) {
        return;
    }
    const View& table = outlook.common();
    if (alone_) {
        stage_ = table.result ? Stage::Open : stage_;
        return;
    }
    // Everyone leans in to read the score sheet, so the next deal starts behind the curtain.
    if (std::exchange(round_, table.round()) != table.round()) {
        cover();
    }
    const SeatSet needed = wanting(outlook, true) - outlook.chosen;
    const bool looking = viewer() != kOnlooker;
    const bool othersMayShout = !(wanting(outlook, false) - SeatSet{viewer()}).empty();

    if (needed.contains(holder_)) {
        stage_ = looking ? Stage::Open : Stage::Curtain;
    } else if (looking && !table.result && needed.empty() && !othersMayShout) {
        stage_ = Stage::Open;
    } else if (looking && !table.result && hasNews(outlook)) {
        stage_ = Stage::Review;
    } else if (!needed.empty()) {
        stage_ = Stage::Curtain;
        holder_ = needed.after(holder_, table.players);
    } else if (stage_ != Stage::Curtain || table.result || liesFlatForGo_) {
        stage_ = Stage::Table;
        holder_ = kNobody;
    }
}

void Handover::handOver(const Outlook& outlook) {
    if (stage_ == Stage::Review) {
        reviewed_ = outlook.common().eventCount;
        update(outlook);
    }
}

void Handover::lift(const Outlook& outlook) {
    if (stage_ == Stage::Curtain) {
        stage_ = Stage::Open;
        reviewed_ = outlook.common().eventCount;
        update(outlook);
    }
}

void Handover::cover() {
    if (curtained_ && viewer() != kOnlooker) {
        stage_ = Stage::Curtain;
    }
}

}  // namespace parlor
