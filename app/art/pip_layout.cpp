#include "app/art/pip_layout.h"

#include <initializer_list>

namespace parlor::app {
namespace {

constexpr double kColumnOffset = 8.4;

PipLayout arrange(double pipSize, std::initializer_list<double> pairRows,
                  std::initializer_list<double> singleRows) {
    PipLayout layout{.pipSize = pipSize, .centres = {}};
    for (const double y : pairRows) {
        layout.centres.emplace_back(-kColumnOffset, y);
        layout.centres.emplace_back(kColumnOffset, y);
    }
    for (const double y : singleRows) {
        layout.centres.emplace_back(0, y);
    }
    return layout;
}

}  // namespace

PipLayout pipLayout(int count) {
    switch (count) {
        case 2:
            return arrange(27, {}, {-34, 34});
        case 3:
            return arrange(26, {}, {-40, 0, 40});
        case 4:
            return arrange(16, {-42, 42}, {});
        case 5:
            return arrange(16, {-42, 42}, {0});
        case 6:
            return arrange(16, {-42, 0, 42}, {});
        case 7:
            return arrange(16, {-44, 0, 44}, {-22});
        case 8:
            return arrange(16, {-44, 0, 44}, {-22, 22});
        case 9:
            return arrange(15.5, {-50, -18, 18, 50}, {0});
        case 10:
            return arrange(15.5, {-50, -16, 16, 50}, {-33, 33});
        default:
            return {};
    }
}

}  // namespace parlor::app
