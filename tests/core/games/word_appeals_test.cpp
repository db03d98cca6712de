#include "core/match/match.h"
#include "core/storage/save.h"
#include "tests/support/facts.h"

namespace parlor::test {
namespace {

// Seat 0 has had its turn, and seat 1's clock is running.
TestTable lastTurnOfWords(const std::string& rules = "") {
    auto table = start("word-lightning players=2 " + rules);
    table.playInTurn({"letter B", "start", "done", "letter C", "start"});
    return table;
}

std::vector<std::string> appealsAt(const TestTable& table) {
    return factOf<std::vector<std::string>>(table, "appeals");
}

TEST(WordAppeals, ShowAWordToEveryoneUntilItIsAllowedOrTheNextTurnStarts) {
    const auto table = start("word-lightning players=3");
    table.playInTurn({"letter B", "start", "appeal Blorf", "appeal bazinga"});
    EXPECT_THAT(appealsAt(table), ElementsAre("blorf", "bazinga"));
    EXPECT_THAT(table.scores(), Each(0));
    table.playInTurn({"done", "letter C"});
    table.play(2, "allow blorf");
    EXPECT_THAT(appealsAt(table), ElementsAre("bazinga"));
    table.play(1, "start");
    EXPECT_THAT(appealsAt(table), IsEmpty());
    EXPECT_THAT(table.scores(), ElementsAre(1, 0, 0));
}

TEST(WordAppeals, AreOnlyThePlayersAndOnlyForAWordThatCouldBeAllowed) {
    const auto table = lastTurnOfWords();
    table.play(1, "appeal clorf");
    EXPECT_THAT(table.refusal(1, "appeal clorf"), HasSubstr("already appealed"));
    EXPECT_THAT(table.refusal(1, "appeal cat"), HasSubstr("in the dictionary"));
    EXPECT_THAT(table.refusal(1, "appeal blorf"), HasSubstr("start with C"));
    EXPECT_THAT(table.refusal(1, "appeal cunt"), HasSubstr("not for this table"));
    EXPECT_NE(table.refusal(0, "appeal crungle"), "");
    EXPECT_NE(table.refusal(0, "accept"), "");
    EXPECT_NE(lastTurnOfWords("mode=spoken").refusal(1, "appeal clorf"), "");
}

TEST(WordAppeals, GiveTheLastPlayerTheSameChance) {
    const auto table = start("word-lightning players=2");
    table.playInTurn({"letter B", "start", "word bat", "appeal blorf", "done"});
    table.play(1, "allow blorf");
    table.playInTurn({"letter C", "start", "word cat", "appeal clorf"});
    table.wait(60'000);
    EXPECT_THAT(table.legal(0), ElementsAre("accept", "allow"));
    EXPECT_THAT(table.legal(1), IsEmpty());
    table.play(0, "allow clorf");
    EXPECT_THAT(table.winners(), ElementsAre(0, 1));
}

TEST(WordAppeals, HoldUpATypedResultOnlyWhileOneIsOpen) {
    const auto table = lastTurnOfWords();
    table.play(1, "appeal clorf");
    table.play(0, "allow clorf");
    table.play(1, "done");
    EXPECT_TRUE(table.over());

    const auto open = lastTurnOfWords();
    open.playInTurn({"appeal clorf", "done"});
    EXPECT_THAT(open.refusal(1, "accept"), HasSubstr("Another player"));
    open.play(0, "accept");
    EXPECT_THAT(open.scores(), Each(0));
    EXPECT_TRUE(open.over());
}

TEST(WordAppeals, LapseAfterTwentySecondsWithNoCorrection) {
    const auto table = lastTurnOfWords();
    table.playInTurn({"appeal clorf", "appeal crungle", "done"});
    table.wait(19'999);
    table.play(0, "allow clorf");
    table.wait(19'999);
    EXPECT_FALSE(table.over());
    table.wait(1);
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(WordAppeals, SurviveASave) {
    const auto table = lastTurnOfWords();
    table.playInTurn({"appeal clorf", "done"});
    auto saved = decodeSave(encodeSave(table.game(), playersOf("pp")));
    ASSERT_TRUE(saved);
    const TestTable loaded(std::move(saved->game));
    EXPECT_THAT(appealsAt(loaded), ElementsAre("clorf"));
    loaded.play(0, "allow clorf");
    EXPECT_THAT(loaded.winners(), ElementsAre(1));
}

TEST(WordReview, ASpokenResultWaitsForAnotherPlayerToAccept) {
    const auto table = lastTurnOfWords("mode=spoken");
    table.wait(60'000);
    EXPECT_THAT(table.toAct(), ElementsAre(0));
    EXPECT_EQ(table.hint(0), "") << "bots never judge";
    table.play(0, "count");
    table.play(0, "accept");
    EXPECT_THAT(table.winners(), ElementsAre(1));
}

TEST(WordReview, ASpokenResultComesAfterTwentySecondsWithNoCorrection) {
    const auto table = lastTurnOfWords("mode=spoken");
    table.play(0, "count");
    table.play(1, "done");
    table.wait(19'999);
    table.play(0, "uncount");
    table.wait(19'999);
    EXPECT_FALSE(table.over());
    table.wait(1);
    EXPECT_THAT(table.winners(), ElementsAre(0, 1));
}

TEST(WordReview, AWordAllowedForABotsSeatMarksThePerson) {
    for (const auto& [kinds, move, marked] :
         {std::tuple("bp", "allow clorf", true), std::tuple("bp", "accept", false),
          std::tuple("pp", "allow clorf", false)}) {
        const auto table = lastTurnOfWords();
        table.playInTurn({"appeal clorf", "done"});
        Match match(table.game().clone(), playersOf(kinds));
        EXPECT_FALSE(match.runUntil(match.now() + 19'000)) << "bots never judge";
        ASSERT_EQ(match.play(0, table.parsed(move)), std::nullopt);
        EXPECT_TRUE(match.over());
        EXPECT_EQ(match.player(1).tookBack, marked) << kinds << move;
    }
}

TEST(WordLists, StopGrowingWhileTheLongestGameStillFitsInASave) {
    const auto table = start("word-lightning players=12 turns=10 seconds=300");
    while (!table.over()) {
        table.playInTurn({"letter Z", "start"});
        const Seat judge = table.table().left(table.table().turn);
        for (int word = 0; word < 250; ++word) {
            const std::string move = "allow " + std::string(43, 'z') +
                                     static_cast<char>('a' + word / 26) +
                                     static_cast<char>('a' + word % 26);
            if (table.game().play(judge, table.parsed(move))) {
                break;
            }
        }
        table.playInTurn({"done"});
    }
    EXPECT_THAT(table.scores(), Each(::testing::Gt(1000)));
    EXPECT_TRUE(decodeSave(encodeSave(table.game(), numberedPlayers(12))));
}

}  // namespace
}  // namespace parlor::test
