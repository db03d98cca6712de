#include "app/night/evening_plan.h"

#include "app/text/wording.h"
#include "core/games/catalogue.h"

namespace parlor::app {
namespace {

constexpr int kUsualGames = 3;

}  // namespace

EveningPlan::EveningPlan(const SetUp& company, std::function<Random()> newSeed, QObject* parent)
    : QObject(parent), company_(company), newSeed_(std::move(newSeed)) {}

void EveningPlan::open() {
    close();
    chosen_.clear();
    drawn_ = kUsualGames;
    following_ = connect(&company_, &SetUp::changed, this, &EveningPlan::fitCompany);
    fitCompany();
}

void EveningPlan::close() {
    disconnect(std::exchange(following_, {}));
}

Evening EveningPlan::evening() const {
    Evening planned{.players = company_.players()};
    for (const GameInfo* game : chosen_) {
        planned.rounds.push_back({.game = game});
    }
    return planned;
}

QString EveningPlan::lineUp() const {
    QStringList names;
    for (const GameInfo* game : chosen_) {
        names.append(phrase(game->name));
    }
    if (names.size() > kUsualGames) {
        names.resize(kUsualGames);
        names.append("…");
    }
    return names.join(" · ");
}

int EveningPlan::leftOut() const {
    return static_cast<int>(catalogue().size() - fitting_.size());
}

void EveningPlan::toggle(const QString& gameId) {
    const auto game = std::find_if(fitting_.begin(), fitting_.end(),
                                   [&](const GameInfo* info) { return qs(info->id) == gameId; });
    if (game != fitting_.end() && std::erase(chosen_, *game) == 0) {
        chosen_.push_back(*game);
    }
    drawn_ = 0;
    publish();
}

void EveningPlan::shuffle() {
    drawn_ = drawn_ > 0 ? drawn_ : chosen_.empty() ? kUsualGames : chosenCount();
    chosen_.clear();
    fitCompany();
}

// A shuffle makes up for the games that no longer fit. A choice by hand is only thinned.
void EveningPlan::fitCompany() {
    fitting_ = gamesFor(static_cast<int>(company_.players().size()));
    std::erase_if(chosen_, [&](const GameInfo* game) {
        return std::find(fitting_.begin(), fitting_.end(), game) == fitting_.end();
    });
    if (chosenCount() < drawn_) {
        draw(drawn_);
    }
    publish();
}

void EveningPlan::draw(int count) {
    auto pool = fitting_;
    newSeed_().shuffle(pool);
    for (const GameInfo* game : pool) {
        if (chosenCount() < count &&
            std::find(chosen_.begin(), chosen_.end(), game) == chosen_.end()) {
            chosen_.push_back(game);
        }
    }
}

void EveningPlan::publish() {
    RowModel::Rows rows;
    for (const GameInfo* game : fitting_) {
        const auto place = std::find(chosen_.begin(), chosen_.end(), game);
        const auto turn = place == chosen_.end() ? 0 : place - chosen_.begin() + 1;
        rows.append({qs(game->id), phrase(game->name), static_cast<int>(turn)});
    }
    games_.update(rows);
    emit changed();
}

}  // namespace parlor::app
