#pragma once

#include <map>
#include <optional>

#include "core/match/match.h"
#include "core/net/protocol_limits.h"
#include "core/net/remote_game.h"

namespace parlor::net {

// Decides when a nearby table's clock runs. As on one device, it waits for the screens, so no bot
// acts unseen and no race is over before the furthest guest has seen its cue. Times are real ones.
class Pacer {
public:
    // How long a screen may fall behind the events' own pace before the table goes on without it.
    static constexpr Millis kPatience = 3000;

    struct Attention {
        std::uint32_t beat = 0;
        bool willing = false;
        bool halted = false;
    };

    Pacer(const Match& match, double speed);

    void arrive(DeviceId device, bool halted);
    void depart(DeviceId device) { screens_.erase(device); }
    void attend(DeviceId device, const Attention& attention, Millis now);
    // Takes in whatever has changed, in the match or above.
    void follow(const Match& match, Millis now);

    std::uint32_t beat() const { return beat_; }
    const Attendance& attendance() const { return attendance_; }
    bool clockRuns() const { return clockRuns_; }
    // When the table will stop waiting for a slow screen.
    std::optional<Millis> patienceEnds() const { return patienceEnds_; }
    // When a device without any lag would have shown the open race's cue. Empty if it has had a
    // reason to look elsewhere ever since.
    std::optional<Millis> cueShownAt(DeviceId device) const;

private:
    struct Screen {
        Attention attention{};
        // The beat at which it got something to read in its own time, until it is done.
        std::optional<std::uint32_t> excusedAt{};
        Millis watchingSince = 0;
    };

    void stage(const Table& table, Millis now);
    void excuseAll();

    double speed_;
    std::map<DeviceId, Screen> screens_;
    std::uint32_t beat_ = 1;
    int staged_;
    Millis stagedUntil_ = 0;
    Millis cueStagedAt_ = 0;
    Attendance attendance_;
    bool clockRuns_ = false;
    std::optional<Millis> patienceEnds_;
};

}  // namespace parlor::net
