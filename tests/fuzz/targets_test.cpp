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

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, ::testing::ValuesIn(fuzz::kTargets),
                         [](const auto& each) { return std::string(each.param->name); });

// Each file in findings/ is named after the target that it brought down.
TEST(FuzzFindings, AreEachReplayedWithoutHarm) {
    int replayed = 0;
    for (const auto& file : std::filesystem::directory_iterator(PARLOR_FINDINGS)) {
        const std::string name = file.path().filename().string();
        if (name == ".gitattributes") {
            continue;
        }
        const auto target =
            std::find_if(fuzz::kTargets.begin(), fuzz::kTargets.end(),
                         [&](const fuzz::Target* one) { return name.starts_with(one->name); });
        ASSERT_NE(target, fuzz::kTargets.end()) << name << " names no target";
        EXPECT_NO_THROW((*target)->run(contentsOf(file))) << name;
        ++replayed;
    }
    EXPECT_GT(replayed, 0);
}

}  // namespace
}  // namespace parlor::test
