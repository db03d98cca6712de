#include "app/input/velocity_tracker.h"

#include <gmock/gmock.h>

#include <cmath>
#include <functional>

namespace parlor::app {
namespace {

// Inches along the glass at a time in seconds.
using Stroke = std::function<double(double)>;

struct Glass {
    double hertz = 60;
    double unitsPerInch = 160;
};

// As a screen reports it: whole units, whole milliseconds, and the last place again on the lift.
double measured(const Stroke& stroke, double seconds, Glass glass, double restBefore = 0) {
    VelocityTracker tracker;
    const auto report = [&](double place, double time) {
        tracker.add({0, std::round(place * glass.unitsPerInch)}, std::round(time * 1000));
    };
    report(0, -restBefore);
    for (int frame = 1; frame <= std::lround(seconds * glass.hertz); ++frame) {
        report(stroke(frame / glass.hertz), frame / glass.hertz);
    }
    report(stroke(seconds), seconds + 1 / glass.hertz);
    return tracker.inchesPerSecond(glass.unitsPerInch);
}

double steady(double time) {
    return 12 * time;
}

double quickening(double time) {
    return 40 * time * time;
}

TEST(FlickRecogniser, ReadsTheSameSpeedAtAnyRateAndDensity) {
    for (const double hertz : {60, 90, 120, 240}) {
        for (const double density : {96, 160, 326, 560}) {
            SCOPED_TRACE(::testing::Message() << hertz << " Hz, " << density << " an inch");
            EXPECT_NEAR(measured(steady, 0.2, {hertz, density}), 12, 0.24);
            // Its true speed in the middle of the last 60 ms.
            EXPECT_NEAR(measured(quickening, 0.2, {hertz, density}), 13.6, 0.27);
        }
    }
}

TEST(FlickRecogniser, OnlyTheLastMomentsCount) {
    const auto dawdleThenFlick = [](double time) { return time < 1 ? time : 1 + steady(time - 1); };
    EXPECT_NEAR(measured(dawdleThenFlick, 1.1, {}), 12, 0.24);
}

TEST(FlickRecogniser, RestingFirstDoesNotSlowAShortFlick) {
    for (const double hertz : {60, 120}) {
        EXPECT_NEAR(measured(steady, 0.05, {hertz}, 0.5), 12, 0.36) << hertz;
    }
}

TEST(FlickRecogniser, AFingerThatStopsBeforeItLiftsHasNoSpeed) {
    VelocityTracker tracker;
    tracker.add({0, 0}, 0);
    tracker.add({0, 50}, 16);
    tracker.add({0, 100}, 32);
    tracker.add({0, 100}, 120);
    EXPECT_EQ(tracker.velocity(), QPointF());
}

TEST(FlickRecogniser, AnImpossibleDensityIsTakenForAPhones) {
    VelocityTracker tracker;
    tracker.add({0, 0}, 0);
    tracker.add({48, 64}, 25);
    for (const double density : {0.0, 5000.0, std::nan("")}) {
        EXPECT_DOUBLE_EQ(tracker.inchesPerSecond(density), 20);
    }
}

}  // namespace
}  // namespace parlor::app
