#include "app/input/velocity_tracker.h"

namespace parlor::app {
namespace {

constexpr double kWindowMilliseconds = 60;

}  // namespace

void VelocityTracker::add(QPointF position, double milliseconds) {
    samples_.push_back({position, milliseconds});
    while (samples_.size() > 2 && samples_[1].time <= milliseconds - kWindowMilliseconds) {
        samples_.pop_front();
    }
}

QPointF VelocityTracker::velocity() const {
    if (samples_.size() < 2 || samples_.back().time <= samples_.front().time) {
        return {};
    }
    Sample from = samples_.front();
    const Sample& to = samples_.back();
    if (const double edge = to.time - kWindowMilliseconds; from.time < edge) {
        const Sample& next = samples_[1];
        const double part = (edge - from.time) / (next.time - from.time);
        from = {from.position + (next.position - from.position) * part, edge};
    }
    return (to.position - from.position) * 1000 / (to.time - from.time);
}

}  // namespace parlor::app
