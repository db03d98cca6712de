#pragma once

#include "core/table/event.h"
#include "core/table/zone.h"

// Who may see a card. Nothing else in the project decides this.
namespace parlor {

constexpr bool maySee(Seat viewer, ZoneId zone) {
    if (!zone) {
        return false;
    }
    switch (zone.kind->visibility) {
        case Visibility::Everyone:
            return true;
        case Visibility::Owner:
            return viewer != kOnlooker && viewer == zone.owner();
        case Visibility::Nobody:
            break;
    }
    return false;
}

// Moving cards are seen by whoever sees the place that they leave or the place that they reach.
inline bool maySee(Seat viewer, const Event& event) {
    return event.shown || maySee(viewer, event.from) || maySee(viewer, event.to);
}

}  // namespace parlor
