#include "core/night/roster.h"

#include "core/night/statistics.h"
#include "tests/support/people.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

constexpr PersonId kMaya = 1;
constexpr PersonId kSam = 2;
constexpr PersonId kJoe = 3;

Roster family() {
    return {{{.name = "Maya", .colour = 3, .pin = "1234", .id = kMaya},
             {.name = "Sam", .colour = 1, .handicap = 150, .id = kSam},
             {.name = "Joe", .colour = 3, .id = kJoe}}};
}

Players dressed(Players players) {
    family().dress(players);
    return players;
}

void enrol(Roster& roster, Players& players, const Statistics& statistics = {}) {
    PersonId next = 100;
    roster.enrol(players, statistics, [&] { return next++; });
}

TEST(Roster, ThoseWhoPlayComeFirstAndOnlyNewcomersAreTakenFromTheTable) {
    Roster roster = family();
    Players players{{.name = "Ann", .colour = 5, .pin = "0000", .tookBack = true},
                    {.name = "JOE", .colour = 9},
                    {.name = "Guest", .device = 2},
                    {"Otto", 1, Level::Easy}};
    enrol(roster, players);
    const Players expected{{.name = "Ann", .colour = 5, .pin = "0000", .id = 100},
                           family().people[2],
                           family().people[0],
                           family().people[1]};
    EXPECT_TRUE(roster.people == expected);
    EXPECT_EQ(players[1].id, kJoe);
}

TEST(Roster, NamesakesAtOneTableAreTwoPeople) {
    Roster roster = family();
    Players players{{"Sam", 0}, {"Sam", 1}};
    enrol(roster, players);
    EXPECT_THAT(namesOf(players), ElementsAre("Sam", "Sam 2"));
    EXPECT_EQ(players[0].id, kSam);
    EXPECT_EQ(roster.find(players[1].id)->handicap, 0);
}

TEST(Roster, SomeoneWhomOnlyTheStatisticsKnowGetsTheirRecordBack) {
    Roster roster = family();
    Players players{{"ann"}};
    enrol(roster, players, {{{7, {.eveningsWon = 1, .name = "Ann"}}}});
    EXPECT_EQ(players[0].id, 7U);
}

TEST(Roster, OfTwoStoredSpellingsTheOneTypedIsMeant) {
    const Roster roster{peopleNamed({"Maya", "maya"})};
    EXPECT_EQ(roster.named("Maya")->name, "Maya");
    EXPECT_EQ(roster.named("maya")->name, "maya");
    EXPECT_EQ(roster.named("MAYA")->name, "Maya");
}

TEST(Roster, AKnownPersonGetsTheirOwnColourPinAndHandicap) {
    const Players expected{family().people[1], {"Otto", 0, Level::Easy}, family().people[0]};
    EXPECT_TRUE(dressed({{.name = "Sam", .pin = "9999"}, {"Otto", 1, Level::Easy}, {"Maya", 2}}) ==
                expected);
}

TEST(Roster, TwoPeopleOfOneColourNeverShareItAtATable) {
    const Players players = dressed({{"Joe", 0}, {"Maya", 1}});
    EXPECT_EQ(players[0].colour, 3);
    EXPECT_EQ(players[1].colour, 1);
}

TEST(Roster, BotsAndGuestsAreNotTakenForTheirNamesakes) {
    const Players strangers{{"Maya", 0, Level::Easy},
                            {.name = "Sam", .colour = 2, .device = 1, .id = kSam}};
    EXPECT_TRUE(dressed(strangers) == strangers);
}

TEST(Roster, ANewNameAndPinReachAMindedSeatButNoBot) {
    Players players{{"Otto", 0, Level::Easy},
                    {.name = "Otto", .bot = Level::Medium, .standIn = true, .id = kMaya}};
    family().refresh(players);
    EXPECT_THAT(namesOf(players), ElementsAre("Otto", "Maya"));
    EXPECT_EQ(players[1].pin, "1234");
}

TEST(Roster, AMergedPersonsSeatsAndPinPassOn) {
    Roster roster = family();
    roster.merge(kMaya, kSam);
    roster.merge(kSam, kJoe);
    Players players{family().people[0]};
    roster.refresh(players);
    EXPECT_TRUE((players == Players{{.name = "Joe", .colour = 3, .pin = "1234", .id = kJoe}}));
    EXPECT_TRUE(roster.people == players);
}

TEST(Roster, TwoWhoWereMergedStayTwoInAGameThatTheyBothPlay) {
    Roster roster = family();
    roster.merge(kMaya, kSam);
    Players players = family().people;
    roster.refresh(players);
    EXPECT_TRUE(players[0] == family().people[0]);
}

}  // namespace
}  // namespace parlor::test
