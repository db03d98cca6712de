#include "core/night/names.h"

#include "tests/support/people.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

TEST(Names, AreOneHoweverTheyAreTyped) {
    for (const auto& [one, other] : {std::pair("Maya", "maya"),
                                     {"O'Neil", "O’Neil"},
                                     {"O'Neil", "O´Neil"},
                                     {"O'Neil", "o`neil"},
                                     {"Jos\u00E9", "JOSE\u0301"},
                                     {"Maya", "Maya\u200E"},
                                     {"Maya", "\uFEFFMa\u00ADya"},
                                     {"Strauß", "STRAUSS"},
                                     {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
                                     {"Ｓａｍ", "Sam"},
                                     {"Mary Ann", " Mary\u00A0\u200B Ann "}}) {
        EXPECT_TRUE(sameName(one, other)) << one << " and " << other;
    }
}

TEST(Names, DifferByAnAccentASpaceOrALetter) {
    EXPECT_FALSE(sameName("Jose", "José"));
    EXPECT_FALSE(sameName("Jo Ann", "Joann"));
    EXPECT_FALSE(sameName("Sam", "Sam B"));
    EXPECT_FALSE(sameName("\xFE", "\xFD"));
}

TEST(Names, OfInvisibleCharactersAreBlank) {
    for (const char* name : {"\u200B", "\u200D \u2060", "\u3164", "\u2800", "\uFE0F"}) {
        EXPECT_EQ(nameKey(name), "") << name;
    }
}

TEST(Names, AreNumberedAtATableWithBotsLastAndWithinTheLongestName) {
    Players players{{"Sam", 0, Level::Easy},
                    {"sam"},
                    {"Sam 2"},
                    {"SAM"},
                    {"さくらさくらさくらさくらさくらさ"},
                    {"さくらさくらさくらさくらさくらさ"}};
    tellApart(players);
    EXPECT_THAT(namesOf(players),
                ElementsAre("Sam 4", "sam", "Sam 2", "SAM 3", "さくらさくらさくらさくらさくらさ",
                            "さくらさくらさくらさくらさく 2"));
}

TEST(Names, InFormatOneGiveTwoPeopleTwoIdsAndABotNone) {
    const Players players = withIds({{"Sam"}, {"sam"}, {"Sam"}, {"Sam", 0, Level::Easy}});
    EXPECT_EQ(players[0].id, idFromName("Sam"));
    EXPECT_NE(players[1].id, players[0].id);
    EXPECT_NE(players[2].id, players[0].id);
    EXPECT_EQ(players[3].id, kNoPerson);
}

}  // namespace
}  // namespace parlor::test
