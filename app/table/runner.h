#pragma once

#include <QObject>

#include "core/match/handover.h"
#include "core/table/player.h"

namespace parlor::app {

// How fast a table runs, as a multiple of life.
struct Tempo {
    // While time decides nothing.
    double ordinary = 1;
    // While it does.
    double timed = 1;
    // Races are slowed by this, on top.
    int raceTime = 1;

    double inRace() const { return timed / raceTime; }
};

// Where the screen's game comes from: a match on this device, or a nearby table. All that it gives
// out is the view that the hand-over allows.
class Runner : public QObject {
    Q_OBJECT

public:
    const Players& players() const { return players_; }
    const Handover& handover() const { return handover_; }
    // Its reaction times are as long as they were in life.
    View view() const;
    // What `seat` may do from this screen.
    Moves legal(Seat seat) const;

    // Who plays from this device.
    SeatSet people() const { return deviceViews_.present(); }
    // Where moves are made on "Go": see Match.
    SeatSet chosen() const { return deviceViews_.chosen; }
    bool awaitsGo() const { return deviceViews_.awaitsGo; }
    bool going() const { return deviceViews_.going; }

    // The table's clock, which is ahead of the last change.
    virtual Millis now() const = 0;
    // The move of this seat that has been made and has yet to land, or null.
    virtual const Move* inFlight(Seat seat) const;
    // Whether something beyond this device keeps play from going on, and who is out of reach.
    virtual bool stopped() const { return false; }
    virtual SeatSet away() const { return {}; }

    // As far as can be told at once.
    virtual bool accepts(Seat seat, const Move& move) const = 0;
    // For a move that it does not accept: refused() follows, now or soon.
    virtual void explain(Seat seat, const Move& move) = 0;
    // False if the move was not taken. One that was may still be refused() later.
    virtual bool play(Seat seat, const Move& move) = 0;
    virtual void callGo() = 0;
    // Whether the screen is ready for the clock to run, and whether nobody is looking at it.
    virtual void attend(bool running, bool halted) = 0;
    // Makes the people's moves for them while `on`.
    virtual void setAutoPlay(bool /*on*/) {}
    virtual void setTempo(const Tempo& tempo) { tempo_ = tempo; }
    const Tempo& tempo() const { return tempo_; }
    // What a nearby table's host has slowed its races by. Otherwise this device chooses.
    virtual std::optional<int> hostsRaceTime() const { return std::nullopt; }
    virtual void resetPin(Seat seat);

    // Only a match on this device can do these.
    // Whether it emits alarmNear() itself, at the last moment.
    virtual bool warnsOfAlarm() const { return false; }
    // Plays on at once, unannounced, for no more events than a view remembers. False at the end.
    virtual bool playOn() { return false; }
    virtual void save() {}
    // These two change the game or its people unannounced, and start the hand-over afresh.
    virtual bool canUndo() const { return false; }
    virtual void undo() {}
    virtual bool canStandIn() const { return false; }
    virtual void setStandIn(Seat /*seat*/, bool /*on*/) {}

    // The hand-over's steps. The caller asks for the view again afterwards.
    void settle() { handover_.update(deviceViews_); }
    void handOver() { handover_.handOver(deviceViews_); }
    void lift() { handover_.lift(deviceViews_); }
    void cover() { handover_.cover(); }

signals:
    void changed();
    void refused(const parlor::Text& reason);
    // A move made from this signal still comes before the game's alarm.
    void alarmNear();

protected:
    Runner(Players players, DeviceViews deviceViews)
        : players_(std::move(players)),
          deviceViews_(std::move(deviceViews)),
          handover_(deviceViews_, players_) {}

    // To be asked before the game is, whose own reason could tell of that seat's cards.
    Refusal unlessMayMake(Seat seat, const Verb& verb) const;

    void restartHandover() { handover_ = Handover(deviceViews_, players_); }

    Tempo tempo_;
    Players players_;
    DeviceViews deviceViews_;

private:
    Handover handover_;
};

}  // namespace parlor::app
