#include "core/night/statistics.h"

#include "core/games/catalogue.h"
#include "tests/support/endings.h"
#include "tests/support/people.h"

namespace parlor::test {
namespace {

class Counting : public ::testing::Test {
protected:
    void count(const View& finished, Tally tally = {}) {
        statistics_.count(tally, finished, players_, finished.everyone() & own_);
    }

    Record recordOf(Seat seat, const std::string& game) {
        return statistics_.people[players_[seat].id].games[game];
    }

    static View shotMoon() {
        const auto table = moonToShoot();
        while (!table.over()) {
            const Seat seat = table.toAct().front();
            table.play(seat, table.hint(seat));
        }
        return table.game().view(kOnlooker);
    }

    static View raced(std::vector<int> times, int eventCount) {
        View view = ended("slapjack players=3", {.winners = {0}});
        view.facts = {{"reactions", std::move(times)}};
        view.eventCount = eventCount;
        return view;
    }

    Statistics statistics_;
    Players players_ = withIds(numberedPlayers(3));
    SeatSet own_{0, 1, 2};
};

TEST_F(Counting, AGameCountsOnceAndOnlyForThisDevicesPeople) {
    Tally tally;
    for (int time = 0; time < 2; ++time) {
        statistics_.count(tally, ended("i-doubt-it players=3", {.winners = {1}}), players_, {0, 1});
    }
    EXPECT_EQ(statistics_.people.size(), 2U);
    EXPECT_TRUE((recordOf(0, "i-doubt-it") == Record{.played = 1}));
    EXPECT_TRUE((recordOf(1, "i-doubt-it") == Record{.played = 1, .wins = 1}));
}

TEST_F(Counting, WhereThereIsOnlyALoserTheOthersGetAwayAndADrawGivesNeither) {
    count(ended("old-maid players=3", {.losers = {1}}));
    count(ended("old-maid players=3", {}));
    EXPECT_TRUE((recordOf(0, "old-maid") == Record{.played = 2, .escapes = 1}));
    EXPECT_TRUE((recordOf(1, "old-maid") == Record{.played = 2}));
}

TEST_F(Counting, TheBestScoreIsTheLowestOrHighestAsTheGameHasIt) {
    for (const int score : {5, 3, 9, 4}) {
        count(ended("hearts players=3", {}, {score}));
        count(ended("go-fish players=3", {}, {score}));
    }
    EXPECT_EQ(recordOf(0, "hearts").feats["best"], 3);
    EXPECT_EQ(recordOf(0, "go-fish").feats["best"], 9);
    EXPECT_EQ(statistics_.people[players_[0].id].total().played, 8);
}

TEST_F(Counting, AFeatThatIsSeenTwiceIsOneFeat) {
    const View view = shotMoon();
    Tally tally;
    tally.noteFeats(view, 0, own_);
    tally.noteFeats(view, 0, own_);
    count(view, tally);
    EXPECT_TRUE((recordOf(0, "hearts") ==
                 Record{.played = 1, .wins = 1, .feats = {{"best", -26}, {"moons", 1}}}));
    EXPECT_EQ(recordOf(1, "hearts").feats.at("moons"), 0);
}

TEST_F(Counting, AFeatThatIsUndoneIsLostAndTheGameIsMarked) {
    const View view = shotMoon();
    Tally tally;
    tally.noteFeats(view, 0, own_);
    tally.forgetFrom(tally.marks.at(0).event + 1);
    tally.forgetFrom(tally.marks.at(0).event);
    players_[0].tookBack = true;
    count(view, tally);
    EXPECT_EQ(recordOf(0, "hearts").feats.at("moons"), 0);
    EXPECT_EQ(recordOf(0, "hearts").withUndo, 1);
    EXPECT_EQ(recordOf(1, "hearts").withUndo, 0);
}

TEST_F(Counting, ASeatThatABotFinishedIsPlayedAndNoMore) {
    const View view = shotMoon();
    Tally tally;
    tally.noteFeats(view, 0, own_);
    players_[0].bot = Level::Medium;
    players_[0].standIn = true;
    count(view, tally);
    EXPECT_TRUE((recordOf(0, "hearts") == Record{.played = 1}));
}

TEST_F(Counting, TheBestReactionLeavesOutHandicapsGuessesAndSilence) {
    players_[0].handicap = 200;
    Tally tally;
    tally.noteReactions(raced({520, 40, -1}, 10), players_, own_);
    tally.noteReactions(raced({450, 300, -1}, 20), players_, own_);
    tally.noteReactions(raced({290, 310, -1}, 30), players_, own_);
    count(raced({}, 40), tally);
    count(raced({}, 40));
    EXPECT_EQ(recordOf(0, "slapjack").bestReaction, 250);
    EXPECT_EQ(recordOf(1, "slapjack").bestReaction, 300);
    EXPECT_EQ(recordOf(2, "slapjack").bestReaction, std::nullopt);
}

TEST_F(Counting, NamesakesEachHaveTheirOwnRecord) {
    players_[1].name = players_[0].name;
    count(ended("i-doubt-it players=3", {.winners = {1}}));
    EXPECT_TRUE((recordOf(0, "i-doubt-it") == Record{.played = 1}));
    EXPECT_TRUE((recordOf(1, "i-doubt-it") == Record{.played = 1, .wins = 1}));
}

TEST_F(Counting, AnEveningCrownsItsPeopleOnce) {
    players_[1].bot = Level::Easy;
    for (const int lastDeal : {5, 5, 6}) {
        statistics_.crown(lastDeal, players_, {0, 1});
    }
    const Career champion{.eveningsWon = 2, .name = "Seat 0"};
    EXPECT_TRUE((statistics_.people == std::map<PersonId, Career>{{players_[0].id, champion}}));
}

TEST(Merging, AddsUpCountsAndKeepsTheBetterOfEachBest) {
    const Record hearts{
        .played = 40, .wins = 9, .withUndo = 1, .feats = {{"best", 4}, {"moons", 3}}};
    Statistics statistics{
        {{1,
          {{{"hearts", hearts}, {"pig", {.played = 2, .escapes = 1, .bestReaction = 250}}},
           2,
           "Ann"}},
         {2,
          {{{"hearts", {.played = 1, .wins = 1, .feats = {{"best", 9}, {"moons", 1}}}},
            {"pig", {.played = 1, .escapes = 1, .bestReaction = 300}}},
           1,
           "Annie"}}}};
    statistics.merge(1, 2, catalogue());
    const Career both{
        {{"hearts",
          {.played = 41, .wins = 10, .withUndo = 1, .feats = {{"best", 4}, {"moons", 4}}}},
         {"pig", {.played = 3, .escapes = 2, .bestReaction = 250}}},
        3,
        "Annie"};
    EXPECT_TRUE((statistics.people == std::map<PersonId, Career>{{2, both}}));
}

}  // namespace
}  // namespace parlor::test
