#pragma once

#include <functional>
#include <string>

#include "tests/ui/harness/phone.h"

namespace parlor::test {

// How a person plays one game by touch. A game's UI test file registers one with
//     const TouchPlay kTouch{"hearts", "deals=2", [](Phone& phone, Seat seat, const Move& move)
//     {}};
// and thereby gets the tests and the screenshots that every game has.
struct TouchPlay {
    using Gesture = std::function<void(Phone& phone, Seat seat, const Move& move)>;

    // `shortRules` keep a whole game brief.
    TouchPlay(std::string id, std::string shortRules, Gesture gesture);

    static const TouchPlay& of(std::string_view id);

    std::string id;
    std::string shortRules;
    Gesture gesture;
};

// Takes one step as the people at the table would: lifts the curtain, hands over, leaves the score
// sheet, or makes a medium bot's move by touch. Returns whether that was a move.
bool takeStep(Phone& phone);
// Returns the number of moves made by touch. `between` is called before each step.
int playToResult(Phone& phone, const std::function<void()>& between = {});

// Lifts a card of the hand with one tap and plays it with another.
void tapTwice(Phone& phone, Card card);
void flick(Phone& phone, Card card);
// Taps each, equal cards included.
void choose(Phone& phone, const Cards& cards);

// `people` first, then medium bots, up to the game's smallest table or `size`.
Players tableOf(const GameInfo& info, int people, int size = 0);

}  // namespace parlor::test
