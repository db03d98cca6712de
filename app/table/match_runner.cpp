#include "app/table/match_runner.h"

#include <cmath>
#include <limits>

namespace parlor::app {
namespace {

// Long enough for the runners-up to get their times too.
constexpr Millis kRaceLinger = 300;
// Real milliseconds for the window to deliver the touches that it holds.
constexpr int kDeliveryTime = 8;

}  // namespace

MatchRunner::MatchRunner(SavedGame saved, Store& store, double speed)
    : Runner(saved.players, Outlook(peopleAmong(saved.players), *saved.game)),
      match_(std::move(saved.game), std::move(saved.players)),
      store_(store),
      speed_(speed) {
    wake_.setSingleShot(true);
    wake_.setTimerType(Qt::PreciseTimer);
    connect(&wake_, &QTimer::timeout, this, &MatchRunner::wake);
    match_.shareDevice(peopleAmong(match_.players()));
    match_.setRaceLinger(kRaceLinger);
    match_.refresh(outlook_);
}

Millis MatchRunner::now() const {
    if (!sinceStart_.isValid()) {
        return match_.now();
    }
    const double elapsed = static_cast<double>(sinceStart_.nsecsElapsed()) / 1e6 * speed_;
    return std::min(startedAt_ + static_cast<Millis>(elapsed), latestAllowed());
}

Millis MatchRunner::latestAllowed() const {
    const auto& alarm = match_.game().table().alarm;
    return alarmHeld_ && alarm ? *alarm - 1 : std::numeric_limits<Millis>::max();
}

void MatchRunner::holdAlarm(bool held) {
    // The time spent waiting is not played.
    if (sinceStart_.isValid()) {
        startedAt_ = now();
        sinceStart_.start();
    }
    alarmHeld_ = held;
    schedule();
}

Refusal MatchRunner::check(Seat seat, const Move& move) const {
    const Refusal notHere = unlessMayMake(seat, *move.verb);
    return notHere ? notHere : match_.game().check(seat, move);
}

bool MatchRunner::play(Seat seat, const Move& move) {
    // Whatever was due before this touch comes first. In a race that is told by the touch's own
    // time and not by its arrival, because other touches may be queued behind it.
    if (!racing()) {
        catchUp(now());
    } else if (move.reaction) {
        catchUp(std::min(now(), match_.game().table().race->cueAt + *move.reaction));
    }
    Refusal refusal = check(seat, move);
    refusal = refusal ? refusal : match_.play(seat, move);
    if (refusal) {
        emit refused(*refusal);
        return false;
    }
    publish();
    schedule();
    return true;
}

void MatchRunner::callGo() {
    catchUp(now());
    match_.callGo();
    publish();
    schedule();
}

void MatchRunner::setRunning(bool running) {
    if (running == sinceStart_.isValid()) {
        return;
    }
    if (running) {
        startedAt_ = match_.now();
        sinceStart_.start();
    } else {
        // Keeps the time that has passed, short of the next change.
        const Millis limit = match_.nextChange().value_or(now() + 1) - 1;
        if (limit > match_.now()) {
            match_.runUntil(std::min(now(), limit));
        }
        sinceStart_.invalidate();
    }
    schedule();
}

// After a stall the timer may fire ahead of touches that came earlier, so a race waits for them.
void MatchRunner::wake() {
    if (racing() && !heardUpTo_) {
        heardUpTo_ = now();
        wake_.start(kDeliveryTime);
    } else {
        catchUp(heardUpTo_.value_or(now()));
    }
}

void MatchRunner::catchUp(Millis end) {
    // A listener may stop the clock while it shows a change. The end is fixed beforehand, so that a
    // table that changes faster than it can be saved still lets the screen draw.
    while (sinceStart_.isValid() && match_.runUntil(std::min(end, now()))) {
        publish();
    }
    schedule();
}

void MatchRunner::schedule() {
    heardUpTo_.reset();
    const auto due = sinceStart_.isValid() ? match_.nextChange() : std::nullopt;
    if (due && *due <= latestAllowed()) {
        const double wait = static_cast<double>(std::max<Millis>(0, *due - now())) / speed_;
        wake_.start(static_cast<int>(std::ceil(std::min(wait, 3.6e6))));
    } else {
        wake_.stop();
    }
}

void MatchRunner::setAutoPlay(bool on, double speed) {
    const bool running = sinceStart_.isValid();
    setRunning(false);
    speed_ = speed;
    match_.setAutoPlay(on);
    setRunning(running);
}

void MatchRunner::playOut() {
    setRunning(false);
    match_.setAutoPlay(true);
    while (const auto due = match_.nextChange()) {
        match_.runUntil(*due);
    }
    match_.refresh(outlook_);
    save();
}

void MatchRunner::resetPin(Seat seat) {
    Runner::resetPin(seat);
    save();
}

void MatchRunner::save() {
    store_.save(match_.game(), players());
}

void MatchRunner::publish() {
    match_.refresh(outlook_);
    save();
    emit changed();
}

}  // namespace parlor::app
