#pragma once

#include <array>
#include <cstdint>
#include <vector>

// The paper ball in motion, in inches, seconds and degrees, as the player who strikes it sees it:
// x runs right from the centre line, y away from their own end, and angles clockwise from ahead.
// Only exactly rounded arithmetic is used, so a shot gives the same bits on every platform.
namespace parlor::table_football {

inline constexpr double kTableLength = 60;
inline constexpr double kTableWidth = 30;
inline constexpr double kRestartLine = 6;
inline constexpr double kFriction = 0.3;
inline constexpr double kGravity = 386.09;
inline constexpr double kKickDistance = 24;
inline constexpr double kGoalWidth = 5;
inline constexpr double kBarHeight = 2;
inline constexpr double kPostHeight = 6;
// Of the ball's centre, as it stands on a point.
inline constexpr double kTeeHeight = 1.5;
inline constexpr int kFrameMillis = 20;

struct Vector {
    double x = 0;
    double y = 0;
};

// The ball's centre of mass, and the way that the corner between its equal sides points.
struct Pose {
    double x = 0;
    double y = 0;
    double height = 0;
    double angle = 0;
};

// With the long side along the table, a corner leads, which gives a straight flick its best chance.
inline constexpr Pose kRestart{.y = kRestartLine, .angle = 90};
inline constexpr Pose kTee{.y = kTableLength - kKickDistance, .height = kTeeHeight};

enum class Outcome : std::uint8_t {
    None,
    // Of a flick.
    Short,
    Touchdown,
    OffSide,
    OffEnd,
    // Of a kick.
    Goal,
    Wide,
    Low,
    Post,
    Bar,
};

struct Shot {
    Outcome outcome = Outcome::None;
    // Where a flick stopped or left the table; where a kick reached the goal or fell short.
    Pose end{};
    // One pose every kFrameMillis, from the strike on.
    std::vector<Pose> path{};
};

// The unit vector that many degrees clockwise from straight ahead.
Vector heading(double degrees);
std::array<Vector, 3> cornersOf(const Pose& ball);
// How far the leading corner is beyond the far edge; negative if it is short.
double overhang(const Pose& ball);

// These take finite numbers, with no negative speed or lift.
Shot flick(const Pose& from, double speed, double angle, double spin);
Shot kick(double speed, double angle, double lift);

}  // namespace parlor::table_football
