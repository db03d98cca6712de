#include "tests/links/support/party.h"

#include <gmock/gmock.h>

#include "app/cli/json.h"
#include "core/match/new_game.h"
#include "tests/links/support/waiting.h"

namespace parlor::test {

Tool& Party::host(const QString& arguments, const QStringList& launcher) {
    return add("host --admit-all " + arguments, launcher);
}

Tool& Party::join(const QString& arguments, const QStringList& launcher) {
    Tool& guest = add(QString("join --name Guest%1 ").arg(tools_.size()) + arguments, launcher);
    EXPECT_TRUE(guest.says("Seated"));
    return guest;
}

Tool& Party::add(const QString& arguments, const QStringList& launcher) {
    const QString state = QString::fromStdString(folder_ / std::to_string(tools_.size()));
    return *tools_.emplace_back(
        std::make_unique<Tool>(arguments + " --bot medium --state \"" + state + '"', launcher));
}

std::string Party::finish() {
    for (const auto& tool : tools_) {
        EXPECT_EQ(tool->finish(), 0);
        EXPECT_THAT(tool->lastLine(), ::testing::HasSubstr("\"over\":true"));
        EXPECT_EQ(tool->lastLine(), tools_.front()->lastLine());
        if (::testing::Test::HasFailure()) {
            break;
        }
    }
    return tools_.front()->lastLine();
}

std::string resultOfSeededHearts() {
    const auto game =
        std::move(*newGame("hearts players=3 seed=7 passing=none deals=3", Random(0)));
    while (!game->table().result) {
        const Seat seat = game->table().turn;
        game->play(seat, *decide(game->view(seat), Level::Medium, 0).move);
    }
    return cli::toLine(cli::statusOf(*game));
}

}  // namespace parlor::test
