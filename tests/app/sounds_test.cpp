#include <QFile>

#include "app/text/wording.h"
#include "tests/support/each_game.h"

namespace parlor::test {
namespace {

class Sounds : public EachGame {};
INSTANTIATE_TEST_SUITE_P(App, Sounds, everyGame(), gameName);

TEST_P(Sounds, EveryEventsSoundIsBundled) {
    auto kinds = info().events;
    kinds.insert(kinds.end(), kCommonEvents.begin(), kCommonEvents.end());
    for (const EventKind* kind : kinds) {
        EXPECT_TRUE(kind->sound.empty() ||
                    QFile::exists(":/parlor/sounds/" + app::qs(kind->sound) + ".wav"))
            << kind->name;
    }
}

}  // namespace
}  // namespace parlor::test
