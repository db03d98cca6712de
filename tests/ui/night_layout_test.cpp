#include "app/text/wording.h"
#include "core/games/catalogue.h"
#include "tests/ui/harness/family_files.h"
#include "tests/ui/harness/inspection.h"

namespace parlor::test {
namespace {

class NightLayout : public ::testing::Test {
protected:
    void inspectAfter(const QString& button) {
        phone_.tap(button);
        inspect(phone_, "night-" + button.section('-', 0, 0));
    }

    Players players_ = crowdOf(**findGame("pig"), kMaxSeats);
    Phone phone_;
};

TEST_F(NightLayout, OfThePlayers) {
    writeHistory(phone_, players_);
    phone_.launch();
    inspectAfter("players");
    inspectAfter("person-" + app::qs(players_[0].name));
    inspectAfter("editPlayer");
    inspectAfter("removePlayer");
}

TEST_F(NightLayout, OfAMerge) {
    writeHistory(phone_, players_);
    phone_.launch();
    for (const QString& control :
         QStringList{"players", "person-" + app::qs(players_[0].name), "editPlayer"}) {
        phone_.tap(control);
    }
    inspectAfter("mergePlayer");
    inspectAfter("mergeInto-Leo");
}

TEST_F(NightLayout, OfThePlan) {
    players_.resize(6);
    writeHistory(phone_, players_);
    phone_.launch();
    inspectAfter("gameNight");
    inspectAfter("player1");
}

TEST_F(NightLayout, OfTheLeaderboard) {
    writeEvening(phone_, players_);
    phone_.launch();
    inspect(phone_, "night-home");
    inspectAfter("continueEvening");
    inspectAfter("endEvening");
    inspectAfter("endForGood");
}

TEST_F(NightLayout, OfTheNextGamesRules) {
    players_.resize(2);
    writeEvening(phone_, players_);
    phone_.launch();
    phone_.tap("continueEvening");
    inspectAfter("houseRules");
}

}  // namespace
}  // namespace parlor::test
