#include "core/table/reflexes.h"

#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

std::vector<Millis> sortedReactions(Level level) {
    Random random(3);
    std::vector<Millis> times(5000);
    std::generate(times.begin(), times.end(), [&] { return humanReaction(level, random); });
    std::sort(times.begin(), times.end());
    return times;
}

TEST(Reflexes, AreNeverSuperhumanAndHaveASlowTail) {
    for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Expert}) {
        const auto times = sortedReactions(level);
        const Millis median = times[times.size() / 2];
        EXPECT_GE(times.front(), 200);
        EXPECT_GT(times.back() - median, 2 * (median - times.front()));
    }
}

TEST(Reflexes, ABetterBotIsUsuallyQuicker) {
    EXPECT_LT(sortedReactions(Level::Medium)[4000], sortedReactions(Level::Easy)[1000]);
}

TEST(Reactions, StretchOnlyTheTimesOfThoseWhoAnswered) {
    Reactions reactions;
    reactions[1] = 250;
    Facts facts{{"other", std::vector{7}}};
    EXPECT_THAT(Reactions::in(facts), IsEmpty());
    auto fields = Fields::writingTo(facts, 2);
    reactions.visit(fields);
    Reactions::stretch(facts, 3);
    EXPECT_THAT(Reactions::in(facts), ElementsAre(Reactions::kNoAnswer, 750));
    EXPECT_EQ(facts.front().value, Fact::Value(std::vector{7}));
}

}  // namespace
}  // namespace parlor::test
