#pragma once

namespace parlor::app {

// Cards and their shadow are laid out in these units, then scaled to pixels.
inline constexpr double kCardWidth = 100;
inline constexpr double kCardHeight = 140;
inline constexpr double kCardRadius = 9;

}  // namespace parlor::app
