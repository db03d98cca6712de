#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "app/shell/store.h"
#include "core/match/handover.h"
#include "core/match/match.h"

namespace parlor::app {

// Runs a match on the real clock and saves every change. It is the only part of the app that holds
// the game; all that it gives out is the view that the hand-over allows.
class MatchRunner : public QObject {
    Q_OBJECT

public:
    MatchRunner(SavedGame saved, Store& store, double speed);

    const Players& players() const { return match_.players(); }
    const Handover& handover() const { return handover_; }
    View view() const { return match_.game().view(handover_.viewer()); }
    // What `seat` may do from this screen.
    Moves legal(Seat seat) const;
    // The table's clock, which is ahead of the last change.
    Millis now() const;

    Refusal check(Seat seat, const Move& move) const;
    Refusal play(Seat seat, const Move& move);
    void setRunning(bool running);
    void save();

    // The hand-over's steps. The caller asks for the view again afterwards.
    void settle() { handover_.update(match_.game()); }
    void handOver() { handover_.handOver(match_.game()); }
    void lift() { handover_.lift(match_.game()); }
    void cover() { handover_.cover(); }
    void resetPin(Seat seat);

signals:
    // The change is already on disk.
    void changed();

private:
    void catchUp();
    void schedule();
    void publish();

    Match match_;
    Handover handover_;
    Store& store_;
    double speed_;
    // The table's time when `sinceStart_` was started; that is invalid while the clock is stopped.
    Millis startedAt_ = 0;
    QElapsedTimer sinceStart_;
    QTimer wake_;
};

}  // namespace parlor::app
