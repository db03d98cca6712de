#include "app/shell/app.h"

// The ways through the roster and an evening, and which games count for them.
namespace parlor::app {

void App::followTable() {
    using Kind = Scorekeeper::Venue::Kind;
    std::optional<Scorekeeper::Venue> venue;
    if (nearby_->active()) {
        venue = {nearby_->hosting() ? Kind::Hosted : Kind::Joined};
    } else if (!table_->teaching()) {
        venue = lastOpened_;
        // An undo opens the same game again.
        lastOpened_.fresh = false;
    }
    const bool ofEvening = venue && venue->slot == Store::Slot::Evening;
    night_->follow(ofEvening ? std::optional(venue->deal) : std::nullopt);
    scorekeeper_->follow(venue);
}

void App::keepScore(int firstEvent) {
    scorekeeper_->take(firstEvent);
    night_->take(table_->view());
}

void App::openPlayers() {
    players_->show({});
    show(PlayersScreen);
}

void App::openNight() {
    const Evening& evening = night_->evening();
    if (!night_->active()) {
        setUp_.openCompany(preferences_->tables());
        plan_->open();
        return leaveFor(PlanScreen);
    }
    if (const auto saved = night_->savedGame()) {
        setUp_.take(saved->game->info(), saved->game->table().rules, evening.players);
    } else if (evening.next() != nullptr) {
        setUp_.openFor(*evening.next()->game, preferences_->tables(), evening.players);
    }
    leaveFor(EveningScreen);
}

void App::startEvening() {
    if (screen_ == PlanScreen && plan_->chosenCount() > 0) {
        setUp_.enrol();
        preferences_->remember({std::string(setUp_.info().id), setUp_.players()});
        night_->change([&](Evening& evening) { evening = plan_->evening(); });
        plan_->close();
        openNight();
    }
}

void App::playEvening() {
    if (auto saved = night_->savedGame()) {
        return open(std::move(*saved), TableSession::Opening::Resumed, Store::Slot::Evening);
    }
    if (screen_ != EveningScreen || night_->over()) {
        return openNight();
    }
    const Players players = night_->evening().players;
    const auto size = static_cast<int>(players.size());
    auto game = Game::start(setUp_.info(), size, setUp_.rules(), environment_.newSeed(), {},
                            environment_.drawOpener(size));
    if (game) {
        preferences_->rememberRules(setUp_.info(), setUp_.rules());
        night_->change([&](Evening& evening) { evening.noteDeal((*game)->table().botSeed); });
        open({std::move(*game), players}, TableSession::Opening::NewGame, Store::Slot::Evening);
    }
}

void App::skipEveningGame() {
    night_->change([](Evening& evening) { evening.skipNext(); });
    night_->active() ? openNight() : goHome();
}

void App::endEvening() {
    night_->change([](Evening& evening) {
        if (evening.over()) {
            evening = {};
        }
        evening.cutShort();
    });
    if (!night_->active()) {
        goHome();
    }
}

}  // namespace parlor::app
