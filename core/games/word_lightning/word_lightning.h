#pragma once

#include <array>

#include "core/table/facts.h"
#include "core/table/game_info.h"
#include "core/table/words.h"

// What the rules and the bot of Word Lightning share.
namespace parlor::word_lightning {

enum class Mode : std::uint8_t { Typed, Spoken };

inline constexpr std::array<RuleChoice, 2> kModes{{{"typed", "Typed"}, {"spoken", "Spoken"}}};
inline constexpr auto kMode =
    choiceRule<Mode>({.name = "mode",
                      .title = "Words are",
                      .help = "Spoken words are counted by another person",
                      .choices = kModes});
inline constexpr auto kSeconds = numberRule({.name = "seconds",
                                             .title = "Seconds a turn",
                                             .initial = 60,
                                             .min = 15,
                                             .max = 300,
                                             .step = 15});

inline constexpr std::string_view kHardLetters = "QXZ";
inline constexpr int kMostWords = 9999;

inline constexpr Verb kLetter{"letter", {Arg::Letter}, Manner::Aloud, "Pick the letter {word}"};
inline constexpr Verb kStart{"start", {}, Manner::Aloud, "Start the clock"};
inline constexpr Verb kWord{"word", {Arg::FreeText}, Manner::Aloud, "Try the word {word}"};
inline constexpr Verb kDone{"done", {}, Manner::Aloud, "End your turn"};
inline constexpr Verb kCount{"count", {}, Manner::Aloud, "Count a word"};
inline constexpr Verb kUncount{"uncount", {}, Manner::Aloud, "Take a word back"};
inline constexpr Verb kAllow{"allow", {Arg::FreeText}, Manner::Aloud, "Allow the word {word}"};
inline constexpr Verb kAppeal{"appeal", {Arg::FreeText}, Manner::Aloud, "Appeal the word {word}"};
inline constexpr Verb kAccept{"accept", {}, Manner::Aloud, "Accept the result"};

// The review follows the last turn, which has no next one to end its corrections.
enum class Phase : std::uint8_t { Picking, Ready, Running, Review };

inline constexpr std::array<std::string_view, 4> kPhases{"picking", "ready", "running", "review"};

// Turns are numbered from 0, and go round the seats in order from seat 0.
struct WordFacts {
    Phase phase = Phase::Picking;
    // Whose turn is running, comes next or is under review.
    Seat player = 0;
    // A capital for each turn whose letter has been picked.
    std::string letters{};
    // For each turn that has started: its words with a space between them, and how many it scored.
    std::vector<std::string> lists{};
    std::vector<int> counts{};
    // The latest turn's appealed words that nobody has allowed, oldest first.
    std::vector<std::string> appeals{};

    // These are about the latest turn to have started.
    char initial() const { return static_cast<char>(letters[lists.size() - 1] - 'A' + 'a'); }
    bool has(std::string_view word) const {
        const auto words = split(lists.back(), ' ');
        return std::find(words.begin(), words.end(), word) != words.end();
    }
    bool hasAppealed(std::string_view word) const {
        return std::find(appeals.begin(), appeals.end(), word) != appeals.end();
    }

    void visit(Fields& fields) {
        fields.choice("phase", phase, kPhases);
        fields.seat("player", player);
        fields.text("letters", letters);
        fields.texts("lists", lists);
        fields.numbers("counts", counts, 0, kMostWords);
        fields.texts("appeals", appeals);
    }
};

Decision bot(const View& view, Level level, Random& random);
const GameInfo& info();

}  // namespace parlor::word_lightning
