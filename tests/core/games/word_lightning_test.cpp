#include "core/games/word_lightning/word_lightning.h"

#include <set>

#include "core/games/word_lightning/dictionary.h"
#include "core/games/word_lightning/word_lists.h"
#include "core/match/match.h"
#include "tests/support/facts.h"

namespace parlor::word_lightning {
namespace {

using namespace test;

TestTable runningWith(const std::string& letter, const std::string& rules = "") {
    auto table = start("word-lightning players=3 " + rules);
    table.playInTurn({"letter " + letter, "start"});
    return table;
}

std::vector<std::string_view> wordsOf(std::string_view list) {
    return split(list.substr(0, list.size() - 1), '\n');
}

TEST(WordLightning, ThePlayerOnYourRightPicksAndTheClockWaitsForYou) {
    const auto table = start("word-lightning players=3");
    EXPECT_THAT(table.toAct(), ElementsAre(2));
    table.play(2, "letter b");
    table.wait(100'000);
    table.play(0, "start");
    table.wait(59'999);
    EXPECT_THAT(table.legal(0), ElementsAre("word", "appeal", "done"));
    table.wait(1);
    EXPECT_NE(table.refusal(0, "word bat"), "");
    EXPECT_EQ(table.legal(0).size(), 26U);
}

TEST(WordLightning, TheLetterTheDictionaryAndRepeatsAreChecked) {
    const auto table = runningWith("B");
    table.play(0, "word bat");
    EXPECT_THAT(table.refusal(0, "word cat"), HasSubstr("start with B"));
    EXPECT_THAT(table.refusal(0, "word blorf"), HasSubstr("not in the dictionary"));
    EXPECT_THAT(table.refusal(0, "word BAT"), HasSubstr("already"));
    EXPECT_THAT(table.refusal(0, "word b"), HasSubstr("two letters"));
    EXPECT_THAT(table.refusal(0, "word b4t"), HasSubstr("only letters"));
    table.play(0, "word be");
    EXPECT_THAT(table.scores(), ElementsAre(2, 0, 0));
}

TEST(WordLightning, CaseAccentsAndStraySpacesDoNotMatter) {
    const auto table = runningWith("E");
    table.playInTurn({"word   ÉCLAIR ", "word e\u0301lan", "word e gg"});
    EXPECT_THAT(factOf<std::vector<std::string>>(table, "lists"), ElementsAre("eclair elan egg"));
    EXPECT_EQ(folded("ŒßžŁñŠ"), "oesszlns");
    EXPECT_EQ(folded("e\xC3"), std::nullopt);
    EXPECT_EQ(folded("e×"), std::nullopt);
}

TEST(WordLightning, HyphensApostrophesAndPunctuationAtTheEndsDoNotMatter) {
    const auto table = runningWith("C");
    table.playInTurn({"word cow.", "word co-op", "word “Cat!”", "word can’t", "word ｃｕｐ\u200B"});
    EXPECT_THAT(factOf<std::vector<std::string>>(table, "lists"),
                ElementsAre("cow coop cat cant cup"));
    EXPECT_THAT(table.refusal(0, "word c.ar"), HasSubstr("only letters"));
    EXPECT_THAT(table.refusal(0, "word ?!"), HasSubstr("two letters"));
    const auto other = runningWith("O");
    other.play(0, "word o'clock");
    EXPECT_THAT(other.refusal(0, "word o’clock"), HasSubstr("already"));
}

TEST(WordLightning, AnotherPlayerMayAllowAWordUntilTheNextTurnStarts) {
    const auto table = runningWith("B");
    EXPECT_THAT(table.refusal(0, "allow blorf"), HasSubstr("Another player"));
    table.play(1, "allow blorf");
    table.playInTurn({"done", "letter C"});
    table.play(2, "allow Bazinga");
    for (const char* move : {"allow blorf", "allow bat", "allow clorf", "allow bitches"}) {
        EXPECT_NE(table.refusal(2, move), "") << move;
    }
    table.play(1, "start");
    EXPECT_NE(table.refusal(2, "allow blurf"), "");
    EXPECT_THAT(table.scores(), ElementsAre(2, 0, 0));
}

TEST(WordLightning, SpokenWordsAreCountedByTheOthers) {
    const auto table = runningWith("B", "mode=spoken seconds=15");
    EXPECT_THAT(table.legal(0), ElementsAre("done"));
    EXPECT_THAT(table.legal(1), ElementsAre("count"));
    table.play(1, "count");
    table.play(2, "count");
    table.play(1, "uncount");
    table.wait(15'000);
    EXPECT_THAT(table.scores(), ElementsAre(1, 0, 0));
}

TEST(WordLightning, ASpokenCountCanBePutRightUntilTheNextTurnStarts) {
    const auto table = runningWith("B", "mode=spoken seconds=15");
    table.wait(15'000);
    EXPECT_THAT(table.refusal(0, "count"), HasSubstr("Another player"));
    table.play(1, "count");
    table.play(0, "letter C");
    table.play(2, "count");
    table.play(2, "count");
    table.play(1, "uncount");
    table.play(1, "start");
    table.play(2, "count");
    EXPECT_THAT(table.scores(), ElementsAre(2, 1, 0));
}

TEST(WordLightning, EveryoneGetsEachTurnAndEqualCountsShareTheWin) {
    const auto table = start("word-lightning players=2 turns=2");
    for (int turn = 0; turn < 4; ++turn) {
        table.playInTurn({"letter B", "start", "word bat", "done"});
    }
    EXPECT_THAT(table.scores(), Each(2));
    EXPECT_THAT(table.winners(), ElementsAre(0, 1));
}

TEST(WordLightning, HardLettersCanBeLeftOut) {
    const auto table = start("word-lightning players=2 hard-letters=false");
    EXPECT_EQ(table.legal(1).size(), 23U);
    EXPECT_THAT(table.refusal(1, "letter X"), HasSubstr("Q, X and Z"));
}

TEST(WordLightning, ASaveWhoseListsDoNotFitIsRefused) {
    const auto table = runningWith("B");
    EXPECT_FALSE(withFacts(table, {{"letters", std::string("?")}}));
    EXPECT_FALSE(withFacts(table, {{"lists", std::vector<std::string>{}}}));
    EXPECT_FALSE(withFacts(table, {{"counts", std::vector{3}}}));
    EXPECT_TRUE(withFacts(table, {{"appeals", std::vector<std::string>{"blorf"}}}));
    EXPECT_FALSE(withFacts(table, {{"appeals", std::vector<std::string>{""}}}));
    EXPECT_FALSE(withFacts(table, {{"phase", std::string("review")}}));
}

TEST(Dictionary, FindsEveryWordOfBothSpellingsAndCarriesItsNotice) {
    const auto words = wordsOf(kAllWords);
    RecordProperty("words", static_cast<int>(words.size()));
    EXPECT_GT(words.size(), 115'000U);
    EXPECT_TRUE(std::all_of(words.begin(), words.end(), inDictionary));
    for (const auto word : split("color colour cafe jalapeno", ' ')) {
        EXPECT_TRUE(inDictionary(word)) << word;
    }
    for (const auto word : split(" aa zzzz ks london colo", ' ')) {
        EXPECT_FALSE(inDictionary(word)) << word;
    }
    EXPECT_THAT(std::string(kScowlNotice), HasSubstr("Kevin Atkinson"));
}

TEST(Dictionary, HasWhatAFamilyWouldCount) {
    for (const auto typed :
         split("donut maths snuck offline OK October Monday Christmas app selfie "
               "wifi yo-yo grey gray aardwolf Jupiter",
               ' ')) {
        EXPECT_TRUE(inDictionary(folded(typed).value())) << typed;
    }
}

TEST(Dictionary, KeepsOutEveryCompoundOfABlockedWord) {
    for (const auto blocked : wordsOf(kBlockedWords)) {
        const std::string word(blocked);
        for (const auto& compound : {word + "head", word + "storms", "mega" + word}) {
            EXPECT_TRUE(isOffensive(compound)) << compound;
        }
    }
    const auto table = runningWith("S");
    for (const std::string word : {"shitstorm", "Shit-Storm!", "superfuckingduper"}) {
        EXPECT_THAT(table.refusal(0, "appeal " + word), HasSubstr("not for this table"));
        EXPECT_THAT(table.refusal(1, "allow " + word), HasSubstr("not for this table"));
    }
}

TEST(Dictionary, CrudeSlangCountsOnlyIfAllowed) {
    const auto table = runningWith("F");
    EXPECT_THAT(table.refusal(0, "word fart"), HasSubstr("not in the dictionary"));
    table.play(1, "allow fart");
    EXPECT_THAT(table.scores(), ElementsAre(1, 0, 0));
}

TEST(Dictionary, KeepsOutObscenitiesWithTheirInflections) {
    for (const auto word : wordsOf(kBlockedWords)) {
        EXPECT_TRUE(isOffensive(word)) << word;
    }
    EXPECT_TRUE(isOffensive("assholed"));
    for (const auto stem : split("fuck cunt bitch whore nigger slut faggot", ' ')) {
        EXPECT_EQ(kAllWords.find(stem), std::string_view::npos) << stem;
    }
}

TEST(Dictionary, KeepsInnocentWordsThatContainThem) {
    for (const auto word :
         split("classic spit cocktail assess spices cocky title mishit bass parse swank raccoon",
               ' ')) {
        EXPECT_TRUE(inDictionary(word) && !isOffensive(word)) << word;
    }
    EXPECT_FALSE(isOffensive("scunthorpe"));
}

int botWordsFor(const std::string& letter) {
    Match match(runningWith(letter).release(), playersOf("bpp"));
    while (match.game().table().alarm) {
        match.runUntil(match.nextChange().value());
    }
    return match.game().table().scores[0];
}

TEST(WordLightningBot, KeepsAHumanPaceAndFindsFewerOnHardLetters) {
    EXPECT_NEAR(botWordsFor("S"), 15, 4);
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const bool hard = kHardLetters.find(letter) != std::string_view::npos;
        const int words = botWordsFor(std::string(1, letter));
        EXPECT_TRUE(hard ? words >= 1 && words <= 7 : words > 7) << letter << words;
    }
}

TEST(WordLightningBot, SaysOnlyWordsThatCountAndSuitASmallChild) {
    std::set<std::string> said;
    for (int seed = 0; seed < 26 * 8; ++seed) {
        const auto table = runningWith(std::string(1, static_cast<char>('A' + seed % 26)),
                                       "seconds=300 seed=" + std::to_string(seed));
        for (auto move = table.hint(0); move != "done"; move = table.hint(0)) {
            table.play(0, move);
            said.insert(move.substr(move.find(' ') + 1));
        }
    }
    EXPECT_GT(said.size(), 1400U);
    for (const auto word :
         split("stupid fool ugly dumb lust desire racism bigot kill hate drunk", ' ')) {
        EXPECT_FALSE(said.contains(std::string(word))) << word;
    }
    const auto words = wordsOf(kBotWords);
    EXPECT_TRUE(std::all_of(words.begin(), words.end(), inDictionary));
}

TEST(WordLightningBot, StopsByItselfWhenTheClockStandsStill) {
    const auto table = runningWith("S");
    while (table.hint(0) != "done") {
        table.play(0, table.hint(0));
    }
    EXPECT_LT(table.scores()[0], 25);
}

}  // namespace
}  // namespace parlor::word_lightning
