#include <cmath>
#include <numbers>

#include "core/games/table_football/physics.h"
#include "tests/support/test_table.h"

namespace parlor::table_football {
namespace {

double speedToSlide(double distance) {
    return std::sqrt(2 * 0.3 * 386.09 * distance);
}

// Of flicks aimed at the middle of the scoring strip, with a normal error of 5% in speed.
double shareThatScore(const Pose& from) {
    const double aimed = speedToSlide(kTableLength - from.y - 1);
    double scoring = 0;
    double all = 0;
    for (int step = -400; step <= 400; ++step) {
        const double deviations = step / 100.0;
        const double weight = std::exp(-deviations * deviations / 2);
        const Shot shot = flick(from, aimed * (1 + 0.05 * deviations), 0, 0);
        scoring += shot.outcome == Outcome::Touchdown ? weight : 0;
        all += weight;
    }
    return scoring / all;
}

TEST(FootballPhysics, OurSinesAgreeWithTheLibrarys) {
    for (int degrees = -800; degrees <= 800; degrees += 7) {
        EXPECT_NEAR(heading(degrees).x, std::sin(degrees * std::numbers::pi / 180), 1e-11);
        EXPECT_NEAR(heading(degrees).y, std::cos(degrees * std::numbers::pi / 180), 1e-11);
    }
}

TEST(FootballPhysics, TheBallHasSidesOfThreeThreeAndFour) {
    const auto [a, b, c] = cornersOf({.x = 3, .y = 20, .angle = 33});
    EXPECT_NEAR(std::hypot(a.x - b.x, a.y - b.y), 3, 1e-9);
    EXPECT_NEAR(std::hypot(a.x - c.x, a.y - c.y), 3, 1e-9);
    EXPECT_NEAR(std::hypot(b.x - c.x, b.y - c.y), 4, 1e-9);
    EXPECT_NEAR((a.y + b.y + c.y) / 3, 20, 1e-9);
}

TEST(FootballPhysics, StoppingDistanceFollowsFromSpeedAndFrictionWithinOnePercent) {
    for (const double distance : {0.001, 0.05, 1.0, 10.0, 33.0, 53.0}) {
        const Pose end = flick(kRestart, speedToSlide(distance), 10, 0).end;
        EXPECT_NEAR(std::hypot(end.x, end.y - kRestartLine), distance, distance / 100);
        EXPECT_GT(end.x, 0);
    }
}

TEST(FootballPhysics, SpinTurnsTheBallAndCarriesItFarther) {
    const Pose plain = flick(kRestart, 80, 0, 0).end;
    const Pose spun = flick(kRestart, 80, 0, 2000).end;
    EXPECT_GT(spun.angle, plain.angle + 360);
    EXPECT_GT(spun.y, plain.y);
    EXPECT_LT(flick(kRestart, 0, 0, -500).end.angle, kRestart.angle);
}

TEST(FootballPhysics, OneCornerOverTheEdgeScoresWhereAFlatSideWouldNot) {
    const double speed = speedToSlide(kTableLength - kRestartLine - 1.2);
    EXPECT_EQ(flick({.y = kRestartLine}, speed, 0, 0).outcome, Outcome::Touchdown);
    EXPECT_EQ(flick({.y = kRestartLine, .angle = 180}, speed, 0, 0).outcome, Outcome::Short);
}

TEST(FootballPhysics, AtBothCornersOfTheTableTheEdgeCrossedFirstCounts) {
    for (const double side : {-1.0, 1.0}) {
        EXPECT_EQ(flick({.x = side * 10, .y = 55.01}, 900, side * 45, 0).outcome, Outcome::OffEnd);
        EXPECT_EQ(flick({.x = side * 10, .y = 54.99}, 900, side * 45, 0).outcome, Outcome::OffSide);
        EXPECT_EQ(flick({.x = side * 10, .y = 55}, speedToSlide(6.8), side * 45, 0).outcome,
                  Outcome::Touchdown);
    }
}

TEST(FootballPhysics, TheBallFallsWhenItsCentreOfMassLeavesTheTable) {
    EXPECT_EQ(flick(kRestart, speedToSlide(53.95), 0, 0).outcome, Outcome::Touchdown);
    const Shot shot = flick(kRestart, speedToSlide(54.05), 0, 0);
    EXPECT_EQ(shot.outcome, Outcome::OffEnd);
    EXPECT_LT(shot.path.back().height, 0);
}

TEST(FootballPhysics, FlickingTakesSkillAndIsNotHopeless) {
    const double fromStart = shareThatScore(kRestart);
    RecordProperty("percent", static_cast<int>(100 * fromStart));
    EXPECT_GT(fromStart, 0.1);
    EXPECT_LT(fromStart, 1.0 / 3);
    EXPECT_GT(shareThatScore({.y = 35, .angle = kRestart.angle}), 1.5 * fromStart);
}

TEST(FootballPhysics, AKickScoresAboveTheBarAndBetweenThePosts) {
    EXPECT_EQ(kick(135, 0, 25).outcome, Outcome::Goal);
    EXPECT_EQ(kick(135, -12, 25).outcome, Outcome::Wide);
    EXPECT_EQ(kick(400, 0, 0).outcome, Outcome::Low);
    EXPECT_EQ(kick(60, 0, 45).outcome, Outcome::Low);
    EXPECT_EQ(kick(400, 0, 3).outcome, Outcome::Bar);
}

TEST(FootballPhysics, AKickThatHitsAPostComesBack) {
    const Shot shot = kick(135, 6, 25);
    EXPECT_EQ(shot.outcome, Outcome::Post);
    EXPECT_LT(shot.path.back().y, kTableLength);
}

}  // namespace
}  // namespace parlor::table_football
