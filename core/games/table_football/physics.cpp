#include "core/games/table_football/physics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace parlor::table_football {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
constexpr int kStepsPerFrame = 4;
constexpr double kFrame = kFrameMillis / 1000.0;
constexpr double kStep = kFrame / kStepsPerFrame;
constexpr double kBraking = kFriction * kGravity;

// Far beyond any finger. More counts as this much, which keeps every number in range.
constexpr double kTopSpeed = 2000;
constexpr double kTopSpin = 7200;
constexpr std::size_t kMostFrames = 150;

// Sides of 3, 3 and 4 inches make a triangle whose height is the root of 5.
constexpr double kBallHeight = 2.23606797749979;
constexpr std::array<Vector, 3> kCorners{
    {{0, kBallHeight * 2 / 3}, {2, -kBallHeight / 3}, {-2, -kBallHeight / 3}}};
// The moment of inertia over the mass.
constexpr double kGyration = (3.0 * 3 + 3 * 3 + 4 * 4) / 36;

// A ball that leaves the table is followed this far down.
constexpr double kDrop = 6;
// How near to the line of a finger or thumb the ball's centre strikes it.
constexpr double kFingerRadius = 0.3;
constexpr double kRebound = 0.3;
constexpr double kTumble = 900;

Vector turned(Vector point, Vector facing) {
    return {point.x * facing.y + point.y * facing.x, point.y * facing.y - point.x * facing.x};
}

struct Motion {
    Vector velocity{};
    // Radians a second, clockwise.
    double spin = 0;
    double climb = 0;

    double energy() const {
        return velocity.x * velocity.x + velocity.y * velocity.y + kGyration * spin * spin;
    }
};

// Friction acts at three points halfway to the corners, which share the triangle's centre of mass
// and moment of inertia. Sliding and spinning therefore slow each other less, as they really do.
Motion afterFriction(const Pose& ball, const Motion& motion) {
    const Vector facing = heading(ball.angle);
    Vector push;
    double twist = 0;
    for (const Vector corner : kCorners) {
        const Vector arm = turned({corner.x / 2, corner.y / 2}, facing);
        const Vector slip{motion.velocity.x + motion.spin * arm.y,
                          motion.velocity.y - motion.spin * arm.x};
        const double speed = std::sqrt(slip.x * slip.x + slip.y * slip.y);
        const double share = speed > 0 ? kBraking * kStep / 3 / speed : 0;
        push = {push.x - share * slip.x, push.y - share * slip.y};
        twist -= share * (slip.x * arm.y - slip.y * arm.x);
    }
    return {.velocity = {motion.velocity.x + push.x, motion.velocity.y + push.y},
            .spin = motion.spin + twist / kGyration};
}

// Moves for `time`, changing evenly from one motion to the other.
Pose slid(const Pose& ball, const Motion& from, const Motion& to, double time) {
    return {.x = ball.x + (from.velocity.x + to.velocity.x) / 2 * time,
            .y = ball.y + (from.velocity.y + to.velocity.y) / 2 * time,
            .angle = ball.angle + (from.spin + to.spin) / 2 * time / kRadiansPerDegree};
}

Pose flown(const Pose& ball, const Motion& motion, double time) {
    return {.x = ball.x + motion.velocity.x * time,
            .y = ball.y + motion.velocity.y * time,
            .height = ball.height + (motion.climb - kGravity * time / 2) * time,
            .angle = ball.angle + motion.spin * time / kRadiansPerDegree};
}

// How far through a step the value leaves its range, if it does.
std::optional<double> leaves(double from, double to, double low, double high) {
    if (to >= low && to <= high) {
        return std::nullopt;
    }
    return (std::clamp(to, low, high) - from) / (to - from);
}

// Ends the shot if the step takes the centre of mass off the table, by the edge it crosses first.
bool fallsOff(const Pose& from, const Pose& to, Shot& shot) {
    const auto side = leaves(from.x, to.x, -kTableWidth / 2, kTableWidth / 2);
    const auto end = leaves(from.y, to.y, 0, kTableLength);
    if (!side && !end) {
        return false;
    }
    const bool byEnd = end && (!side || *end <= *side);
    const double part = byEnd ? *end : *side;
    shot.outcome = byEnd && to.y > kTableLength ? Outcome::OffEnd : Outcome::OffSide;
    shot.end = {.x = from.x + (to.x - from.x) * part,
                .y = from.y + (to.y - from.y) * part,
                .angle = from.angle + (to.angle - from.angle) * part};
    return true;
}

// Adds the frames of a flight that has lasted `time` at the first of them, down to the floor.
void traceFlight(const Pose& from, const Motion& motion, double time, double floor, Shot& shot) {
    for (int frame = 0; shot.path.size() < kMostFrames; ++frame) {
        Pose ball = flown(from, motion, time + frame * kFrame);
        const bool landed = ball.height <= floor;
        ball.height = std::max(ball.height, floor);
        shot.path.push_back(ball);
        if (landed) {
            return;
        }
    }
}

Outcome judgeAtGoal(const Pose& ball) {
    const double outsidePost = std::abs(ball.x) - kGoalWidth / 2;
    const double aboveBar = ball.height - kBarHeight;
    if (std::abs(outsidePost) <= kFingerRadius && ball.height <= kPostHeight) {
        return Outcome::Post;
    }
    if (outsidePost >= 0) {
        return Outcome::Wide;
    }
    if (std::abs(aboveBar) <= kFingerRadius) {
        return Outcome::Bar;
    }
    return aboveBar > 0 ? Outcome::Goal : Outcome::Low;
}

}  // namespace

// Our own series, because the platforms' sines differ in their last bits.
Vector heading(double degrees) {
    const double reduced = std::abs(degrees) < 1e6 ? degrees : std::fmod(degrees, 360);
    const int quarters = static_cast<int>(reduced / 90 + (reduced < 0 ? -0.5 : 0.5));
    const double radians = (reduced - 90.0 * quarters) * kRadiansPerDegree;
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
    for (const double factor : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        sine = 1 - square * factor * sine;
    }
    for (const double factor : {1.0 / 132, 1.0 / 90, 1.0 / 56, 1.0 / 30, 1.0 / 12, 1.0 / 2}) {
        cosine = 1 - square * factor * cosine;
    }
    sine *= radians;
    const std::array<Vector, 4> byQuarter{
        {{sine, cosine}, {cosine, -sine}, {-sine, -cosine}, {-cosine, sine}}};
    return byQuarter[static_cast<std::size_t>((quarters % 4 + 4) % 4)];
}

std::array<Vector, 3> cornersOf(const Pose& ball) {
    const Vector facing = heading(ball.angle);
    std::array<Vector, 3> corners = kCorners;
    for (Vector& corner : corners) {
        const Vector arm = turned(corner, facing);
        corner = {ball.x + arm.x, ball.y + arm.y};
    }
    return corners;
}

double overhang(const Pose& ball) {
    const auto corners = cornersOf(ball);
    return std::max({corners[0].y, corners[1].y, corners[2].y}) - kTableLength;
}

Shot flick(const Pose& from, double speed, double angle, double spin) {
    const Vector aim = heading(angle);
    speed = std::min(speed, kTopSpeed);
    Motion motion{.velocity = {aim.x * speed, aim.y * speed},
                  .spin = std::clamp(spin, -kTopSpin, kTopSpin) * kRadiansPerDegree};
    Shot shot;
    Pose ball = from;
    for (int step = 0; motion.energy() > 0; ++step) {
        if (step % kStepsPerFrame == 0) {
            shot.path.push_back(ball);
        }
        const double timeToStop = std::sqrt(motion.energy()) / kBraking;
        const Motion slowed = afterFriction(ball, motion);
        // A whole step of friction would push a nearly still ball backwards.
        const bool stops = timeToStop <= kStep || slowed.energy() >= motion.energy();
        const Motion next = stops ? Motion{} : slowed;
        const Pose moved = slid(ball, motion, next, std::min(timeToStop, kStep));
        if (fallsOff(ball, moved, shot)) {
            traceFlight(ball, motion, (kStepsPerFrame - step % kStepsPerFrame) * kStep, -kDrop,
                        shot);
            return shot;
        }
        ball = moved;
        motion = next;
    }
    shot.outcome = overhang(ball) > 0 ? Outcome::Touchdown : Outcome::Short;
    shot.end = ball;
    shot.path.push_back(ball);
    return shot;
}

Shot kick(double speed, double angle, double lift) {
    const Vector aim = heading(angle);
    const auto [up, along] = heading(lift);
    speed = std::min(speed, kTopSpeed);
    Motion motion{.velocity = {aim.x * along * speed, aim.y * along * speed},
                  .spin = kTumble * kRadiansPerDegree,
                  .climb = up * speed};
    const double landing =
        (motion.climb + std::sqrt(motion.climb * motion.climb + 2 * kGravity * kTeeHeight)) /
        kGravity;
    if (motion.velocity.y * landing < kKickDistance) {
        Shot shot{.outcome = Outcome::Low, .end = flown(kTee, motion, landing)};
        traceFlight(kTee, motion, 0, 0, shot);
        return shot;
    }

    const double arrival = kKickDistance / motion.velocity.y;
    const Pose atGoal = flown(kTee, motion, arrival);
    Shot shot{.outcome = judgeAtGoal(atGoal), .end = atGoal};
    int frame = 0;
    for (; frame * kFrame < arrival && shot.path.size() < kMostFrames; ++frame) {
        shot.path.push_back(flown(kTee, motion, frame * kFrame));
    }
    motion.climb -= kGravity * arrival;
    const bool rebounds = shot.outcome == Outcome::Post || shot.outcome == Outcome::Bar;
    if (rebounds) {
        motion.velocity = {motion.velocity.x * kRebound, -motion.velocity.y * kRebound};
        motion.climb *= kRebound;
    }
    traceFlight(atGoal, motion, frame * kFrame - arrival, rebounds ? 0 : -kDrop, shot);
    return shot;
}

}  // namespace parlor::table_football
