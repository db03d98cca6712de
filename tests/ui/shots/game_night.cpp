#include "app/text/wording.h"
#include "core/games/catalogue.h"
#include "tests/ui/harness/family_files.h"
#include "tests/ui/shots/camera.h"

namespace parlor::test {
namespace {

// A family, or else the largest company with the longest names.
class NightShots : public ::testing::TestWithParam<std::string> {
protected:
    NightShots() { writeHistory(phone_, players_); }

    void shootAs(const char* name) { shoot(phone_, app::qs("night-" + GetParam() + "-" + name)); }

    const Players players_ = GetParam() == "family" ? tableOf(**findGame("pig"), 3, 4)
                                                    : crowdOf(**findGame("pig"), kMaxSeats);
    Phone phone_;
};
INSTANTIATE_TEST_SUITE_P(Night, NightShots, ::testing::Values("family", "crowd"),
                         [](const auto& company) { return company.param; });

TEST_P(NightShots, Players) {
    phone_.launch();
    phone_.tap("players");
    shootAs("players");
    phone_.tap("person-" + app::qs(players_[0].name));
    shootAs("career");
    phone_.tap("editPlayer");
    shootAs("edit");
    phone_.tap("mergePlayer");
    shootAs("merge");
    phone_.tap("mergeInto-Leo");
    shootAs("merge-sure");
}

TEST_P(NightShots, Plan) {
    phone_.launch();
    phone_.tap("gameNight");
    shootAs("plan");
    phone_.tap("player1");
    shootAs("seat");
}

TEST_P(NightShots, Leaderboard) {
    writeEvening(phone_, players_);
    overwrite(phone_.folder() / "war.save",
              encodeSave(start("war players=2").game(), {players_[0], players_[1]}));
    phone_.launch();
    shootAs("home");
    phone_.tap("continueEvening");
    shootAs("leaderboard");
    phone_.tap("endEvening");
    phone_.tap("endForGood");
    shootAs("champion");
}

}  // namespace
}  // namespace parlor::test
