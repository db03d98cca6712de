#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "core/net/pacer.h"
#include "core/storage/save.h"

namespace parlor::net {

// Runs a match for devices that are each some way off, so that lag decides nothing. Times are real
// milliseconds; the table's own clock runs `speed` times as fast, and in races `raceTime` times
// slower than that.
class Referee {
public:
    // What a claimed time may gain on the measured round trip: a frame or two, and some jitter.
    static constexpr Millis kSlack = 80;

    // As pb::FromGuest::Play.
    struct Submission {
        DeviceId device = kHostDevice;
        std::uint32_t number = 0;
        Seat seat = kNobody;
        std::string move{};
        int cue = 0;
        int seen = 0;
        Millis after = 0;
        bool askOnly = false;
    };
    struct Verdict {
        DeviceId device = kHostDevice;
        std::uint32_t number = 0;
        Refusal refusal{};
    };

    Referee(SavedGame saved, double speed, int raceTime, Millis now, AsyncSearch search = {});

    const Match& match() const { return match_; }
    // Rises with every change to the match, and with every change that a remote game shows.
    int matchRevision() const { return matchRevision_; }
    int revision() const { return matchRevision_ + paceRevision_; }
    void refresh(RemoteGame& remoteGame, DeviceId device) const;

    // The calls below happen at the time of the last advance(), and need another after them.
    void advance(Millis now);
    std::optional<Millis> nextChange();

    void arrive(DeviceId device, bool halted) { pacer_.arrive(device, halted); }
    void depart(DeviceId device) { pacer_.depart(device); }
    // Attention also takes the device's seats back from a bot.
    void attend(DeviceId device, const Pacer::Attention& attention);
    void setRoundTrip(DeviceId device, Millis time) { roundTrips_[device] = time; }
    // A bot plays the device's seats until it is back; or, with `forGood`, to the end.
    void handToBot(DeviceId device, bool forGood);
    // Bots mind these of the device's seats, and it no longer sees their cards. It gets any others
    // of its seats back.
    void standIn(DeviceId device, SeatSet seats);
    void callGo();

    void submit(const Submission& submission);
    std::vector<Verdict> takeVerdicts() { return std::exchange(verdicts_, {}); }

private:
    struct Held {
        Submission submission;
        Move move;
        // When it was made, on the host's clock and as if there were no lag.
        Millis madeAt = 0;
        Millis due = 0;
    };
    struct Running {
        Millis table = 0;
        Millis real = 0;
        double speed = 1;
    };

    const Table& table() const { return match_.game().table(); }
    Millis roundTrip(DeviceId device) const;
    double speed() const;
    Millis onTable(Millis real) const;
    Expected<Move> understand(const Submission& submission) const;
    void boundClaim(DeviceId device, Move& move) const;
    void hold(const Submission& submission, const Move& move);
    void releaseHeld();
    void make(const Submission& submission, const Move& move);
    void seatPeople();
    void follow();

    Match match_;
    Pacer pacer_;
    double speed_;
    int raceTime_;
    Millis now_;
    std::optional<Running> running_;
    std::map<DeviceId, Millis> roundTrips_;
    // When each of the latest event counts was reached.
    std::deque<std::pair<int, Millis>> reached_;
    // Earliest first.
    std::vector<Held> held_;
    std::vector<Verdict> verdicts_;
    int matchRevision_ = 0;
    int paceRevision_ = 0;
};

}  // namespace parlor::net
