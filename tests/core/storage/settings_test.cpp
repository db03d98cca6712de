#include "core/storage/settings.h"

#include <gtest/gtest.h>

#include "core/proto/settings.pb.h"
#include "tests/support/people.h"
#include "tests/support/scratch_folder.h"

namespace parlor::test {
namespace {

TEST(Settings, TheSamplesWithPaceAccessAndLanguageOpenWhole) {
    Settings expected{
        .haptics = false,
        .pace = Pace::Relaxed,
        .playForcedMoves = true,
        .sorting = Sorting::ByRank,
        .raceTime = 3,
        .textSize = 175,
        .reducedMotion = true,
        .language = "es",
        .tables = {{"go-fish", withIds({{"Inés", 2}, {"Pip", 5, Level::Expert}}), "book=2"}}};
    const auto sample = contentsOf(PARLOR_SAMPLES "/v1-every-field.settings");
    EXPECT_TRUE(*decodeSettings(sample) == expected);
    EXPECT_TRUE(*decodeSettings(encodeSettings(expected)) == expected);
    expected.scrollButtons = true;
    EXPECT_TRUE(*decodeSettings(contentsOf(PARLOR_SAMPLES "/v1-scroll-buttons.settings")) ==
                expected);
    expected.tables[0].players[0].id = 71;
    EXPECT_TRUE(*decodeSettings(contentsOf(PARLOR_SAMPLES "/v2.settings")) == expected);
}

TEST(Settings, ValuesBeyondTheirRangesAreBroughtWithinThem) {
    pb::Settings stored;
    stored.set_pace(-7);
    stored.set_sorting(9);
    stored.set_extra_race_time(~0U);
    stored.set_extra_text_size(~0U);
    const Settings expected{
        .pace = Pace::Relaxed, .sorting = Sorting::ByRank, .raceTime = 3, .textSize = 200};
    EXPECT_TRUE(*decodeSettings(kSettingsFormat.seal(stored.SerializeAsString())) == expected);
}

}  // namespace
}  // namespace parlor::test
