#pragma once

#include <algorithm>

#include "core/table/seat.h"

namespace parlor::net {

// A budget that refills with time, up to where it began.
class TokenBucket {
public:
    TokenBucket(int most, int perSecond)
        : most_(most * kPart), perSecond_(perSecond), left_(most_) {}

    bool spend(Millis now) {
        left_ = std::min(most_, left_ + std::max<Millis>(0, now - filledAt_) * perSecond_);
        filledAt_ = now;
        const bool enough = left_ >= kPart;
        left_ -= enough ? kPart : 0;
        return enough;
    }
    void earn(int amount) { left_ = std::min(most_, left_ + amount * kPart); }

private:
    // Counted in thousandths, as time is.
    static constexpr Millis kPart = 1000;

    Millis most_;
    Millis perSecond_;
    Millis left_;
    Millis filledAt_ = 0;
};

}  // namespace parlor::net
