#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/shell/store.h"
#include "app/table/runner.h"
#include "core/match/match.h"

namespace parlor::app {

// Runs a match that is all on this device, on the real clock, and saves every change before it
// tells of it.
class MatchRunner : public Runner {
public:
    MatchRunner(SavedGame saved, Store& store, double speed);

    Millis now() const override;
    bool accepts(Seat seat, const Move& move) const override { return !check(seat, move); }
    void explain(Seat seat, const Move& move) override { emit refused(*check(seat, move)); }
    bool play(Seat seat, const Move& move) override;
    void callGo() override;
    void attend(bool running, bool /*halted*/) override { setRunning(running); }
    void setAutoPlay(bool on, double speed) override;
    void resetPin(Seat seat) override;
    void holdAlarm(bool held) override;
    void playOut() override;
    void save() override;

private:
    bool racing() const { return match_.game().table().race.has_value(); }
    Refusal check(Seat seat, const Move& move) const;
    void setRunning(bool running);
    void wake();
    void catchUp(Millis end);
    void schedule();
    void publish();
    Millis latestAllowed() const;

    Match match_;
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
