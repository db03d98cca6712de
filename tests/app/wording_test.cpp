#include "app/text/wording.h"

#include <gtest/gtest.h>

namespace parlor::app {
namespace {

std::string cleaned(const QString& typed) {
    return cleanName(typed).toStdString();
}

TEST(Names, AreTrimmedAndKeptOnOneLine) {
    EXPECT_EQ(cleaned("\u00A0 Maya \n Lee\u3000"), "Maya Lee");
    EXPECT_EQ(cleaned("a\u202Eb\x07"), "ab");
    EXPECT_EQ(cleaned(" \t "), "");
    EXPECT_EQ(cleaned("Maya\u200E"), "Maya");
    EXPECT_EQ(cleaned("\u200B"), "");
    EXPECT_EQ(cleaned("\u200D\u3164"), "");
}

TEST(Names, KeepSixteenCharactersAsAReaderCountsThem) {
    for (const QString character : {"x", "さ", "e\u0301", "🎲", "👨‍👩‍👧"}) {
        EXPECT_EQ(cleaned(character.repeated(20)), character.repeated(16).toStdString());
    }
}

TEST(Names, ARightToLeftNameDoesNotTurnItsSentenceRound) {
    const QString line = sentence({.pattern = "{seat} dealt", .seat = 0}, {{.name = "نور"}});
    EXPECT_EQ(line.toStdString(), "\u2068نور\u2069 dealt");
    EXPECT_FALSE(line.isRightToLeft());
}

}  // namespace
}  // namespace parlor::app
