#include "app/table/table_session.h"
#include "app/text/wording.h"

// What the people at the device do: their moves, and passing it round.
namespace parlor::app {

bool TableSession::playAs(int number, const QString& move) {
    if (halted()) {
        return false;
    }
    auto parsed = parseMove(view_.info->verbs, move.toStdString());
    if (!parsed) {
        refuse(parsed.error());
        return false;
    }
    const bool racing = parsed->verb->manner == Manner::Racing;
    if (racing) {
        parsed->reaction = stopwatch_.reaction();
        if (view_.race ? !parsed->reaction : !showsPresent()) {
            return false;
        }
    }
    if (!runner_->accepts(number, *parsed)) {
        runner_->explain(number, *parsed);
        return false;
    }
    if (!racing) {
        playback_.hurry();
    }
    // A move made before the score sheet has been seen would be about cards not yet dealt.
    return !playback_.atSheet() && runner_->play(number, *parsed);
}

void TableSession::refuse(const Text& reason) {
    preferences_.cue("refuse");
    emit refused(sentence(reason, players()));
}

bool TableSession::wouldAccept(int number, const QString& move) const {
    const auto parsed = parseMove(view_.info->verbs, move.toStdString());
    return parsed && runner_->accepts(number, *parsed);
}

void TableSession::callGo() {
    if (awaitsGo() && !halted()) {
        playback_.hurry();
        preferences_.cue("go");
        if (cueWithheld()) {
            withheldCue_.reset();
            publish();
        } else {
            runner_->callGo();
        }
    }
}

void TableSession::handOver() {
    playback_.hurry();
    runner_->handOver();
    followHandover();
}

bool TableSession::lift(const QString& pin) {
    if (stage() != Curtain || away_ || pin != qs(players()[holder()].pin)) {
        return false;
    }
    runner_->lift();
    followHandover();
    preferences_.cue("lift");
    return true;
}

void TableSession::resetPin() {
    if (stage() == Curtain) {
        const PersonId person = players()[holder()].id;
        store_.changeRoster([&](Roster& roster) { roster.change(person, &Player::removePin); });
        runner_->resetPin(holder());
        publish();
    }
}

void TableSession::cover() {
    setAutoSpeed(0);
    runner_->cover();
    followHandover();
    afterShowing();
    // Keeps the time that has run off a clock since the last move.
    if (view_.race || view_.alarm) {
        runner_->save();
    }
}

}  // namespace parlor::app
