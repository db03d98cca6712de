#include "app/text/wording.h"
#include "tests/support/each_game.h"
#include "tests/ui/shots/camera.h"

namespace parlor::test {
namespace {

TEST(Shell, Spanish) {
    Phone phone;
    phone.launch();
    phone.app().preferences()->setLanguage("es");
    snap(phone, "spanish-home");
    phone.tap("settings");
    snap(phone, "spanish-settings");
    phone.tap("language2");
    snap(phone, "spanish-settings-end");
    phone.pressBack();
    phone.tap("tile-hearts");
    snap(phone, "spanish-setup");
    phone.tap("howToPlay");
    snap(phone, "spanish-rules");
    for (const GameInfo* info : catalogue()) {
        phone.resume(*playedFor(*info, info->usualPlayers, 4 * info->usualPlayers),
                     tableOf(*info, 1, info->usualPlayers));
        snap(phone, "spanish-" + app::qs(info->id));
    }
}

}  // namespace
}  // namespace parlor::test
