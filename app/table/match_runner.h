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

    // The move that this seat's handicap is holding back, or null.
    const Move* inFlight(Seat seat) const { return match_.inFlight(seat); }
    bool awaitsGo() const { return match_.awaitsGo(); }
    // Whether "Go" has been called and the cards have yet to pass.
    bool going() const { return match_.goEndsAt().has_value(); }
    void callGo();

    Refusal check(Seat seat, const Move& move) const;
    Refusal play(Seat seat, const Move& move);
    void setRunning(bool running);
    // While held, the clock stops one millisecond short of the game's alarm.
    void holdAlarm(bool held);
    void save();
    // Makes the people's moves for them while `on`, with the clock at `speed`.
    void setAutoPlay(bool on, double speed);
    // Plays the rest at once, without announcing the changes.
    void playOut();

    // The hand-over's steps. The caller asks for the view again afterwards.
    void settle() { handover_.update(match_); }
    void handOver() { handover_.handOver(match_.game()); }
    void lift() { handover_.lift(match_.game()); }
    void cover() { handover_.cover(); }
    void resetPin(Seat seat);

signals:
    // The change is already on disk.
    void changed();

private:
    bool racing() const { return match_.game().table().race.has_value(); }
    bool mayMake(Seat seat, const Verb& verb) const;
    void wake();
    void catchUp(Millis end);
    void schedule();
    void publish();
    Millis latestAllowed() const;

    Match match_;
    Handover handover_;
    Store& store_;
    double speed_;
    bool alarmHeld_ = false;
    // The table's time when `sinceStart_` was started; that is invalid while the clock is stopped.
    Millis startedAt_ = 0;
    QElapsedTimer sinceStart_;
    QTimer wake_;
    // In a race: the time up to which every touch will have been delivered at the next waking.
    std::optional<Millis> heardUpTo_;
};

}  // namespace parlor::app
