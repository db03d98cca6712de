#include "tests/ui/harness/phone.h"

namespace parlor::test {
namespace {

TEST(SettingsPage, EachControlIsStoredAtOnce) {
    Phone phone;
    phone.launch();
    phone.tap("settings");
    for (const char* control : {"pace3", "playForcedMoves", "raceTime1", "sorting1", "textSizeMore",
                                "textSizeMore", "reducedMotion", "scrollButtons", "language2"}) {
        phone.tap(control);
    }
    const Settings expected{.pace = Pace::Quickest,
                            .playForcedMoves = true,
                            .sorting = Sorting::BySuit,
                            .raceTime = 2,
                            .textSize = 150,
                            .reducedMotion = true,
                            .scrollButtons = true,
                            .language = "es"};
    EXPECT_TRUE(*decodeSettings(contentsOf(phone.folder() / "settings")) == expected);
}

TEST(SettingsPage, ALanguageIsKeptOverARestart) {
    Phone phone;
    phone.launch();
    phone.tap("settings");
    phone.tap("language2");
    phone.launch();
    EXPECT_TRUE(phone.showsText("Ochos locos"));
    phone.tap("settings");
    EXPECT_TRUE(phone.showsText("traducido por un modelo"));
}

}  // namespace
}  // namespace parlor::test
