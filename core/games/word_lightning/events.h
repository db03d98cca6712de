#pragma once

#include "core/table/event.h"

namespace parlor::word_lightning {

inline constexpr EventKind kPicked{.name = "picked",
                                   .sentence = "{seat} picked {word} for {other}",
                                   .speech = "{word}!",
                                   .sound = "turn",
                                   .hold = 0};
inline constexpr EventKind kStarted{.name = "started", .sound = "go", .hold = 0};
inline constexpr EventKind kFound{.name = "found", .sound = "good", .hold = 0};
inline constexpr EventKind kAllowed{.name = "allowed",
                                    .sentence = "{seat} allowed \"{word}\" for {other}",
                                    .sound = "good",
                                    .hold = 0};
inline constexpr EventKind kAppealed{
    .name = "appealed", .sentence = "{seat} appealed \"{word}\"", .sound = "refuse", .hold = 0};
inline constexpr EventKind kAccepted{
    .name = "accepted", .sentence = "{seat} accepted {other}'s count", .hold = 0};
inline constexpr EventKind kCounted{.name = "counted", .sound = "tick", .hold = 0};
inline constexpr EventKind kUncounted{.name = "uncounted", .sound = "refuse", .hold = 0};
inline constexpr EventKind kStopped{.name = "stopped",
                                    .sentence = "{seat} found {count|word|words} for {word}",
                                    .speech = "{count|word|words}",
                                    .sound = "post",
                                    .hold = 1400};
inline constexpr EventKind kMostWordsWin{.name = "most-words-win",
                                         .sentence = "The most words win"};

}  // namespace parlor::word_lightning
