#include <gmock/gmock.h>

#include "tests/fuzz/targets/target.h"
#include "tests/support/scratch_folder.h"

namespace parlor::test {
namespace {

using FuzzTarget = ::testing::TestWithParam<const fuzz::Target*>;

TEST_P(FuzzTarget, AcceptsItsSeedsAndNotNoise) {
    const auto seeds = GetParam()->seeds();
    ASSERT_FALSE(seeds.empty());
    for (std::size_t number = 0; number < seeds.size(); ++number) {
        EXPECT_TRUE(GetParam()->run(seeds[number])) << "seed " << number;
    }
    EXPECT_FALSE(GetParam()->run(std::string(40, '\xff')));
}

// Each file in findings/ is named after its target, which it once brought down.
TEST_P(FuzzTarget, SurvivesWhatWasFound) {
    for (const auto& file : std::filesystem::directory_iterator(PARLOR_FINDINGS)) {
        if (file.path().filename().string().starts_with(GetParam()->name)) {
            EXPECT_NO_THROW(GetParam()->run(contentsOf(file))) << file;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, ::testing::ValuesIn(fuzz::kTargets),
                         [](const auto& each) { return std::string(each.param->name); });

}  // namespace
}  // namespace parlor::test
