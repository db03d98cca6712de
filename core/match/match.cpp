#include "core/match/match.h"

#include <algorithm>

namespace parlor {
namespace {

// A touch reaches the table a frame or two after its timestamp.
constexpr Millis kInputDelay = 50;

std::optional<Millis> earlier(std::optional<Millis> a, std::optional<Millis> b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

}  // namespace

Match::Match(std::unique_ptr<Game> game, Players players)
    : game_(std::move(game)), players_(std::move(players)) {
    assert(static_cast<int>(players_.size()) == game_->table().players);
    for (const Seat seat : (game_->table().everyone() - peopleAmong(players_)).list()) {
        bots_.emplace_back().view.seat = seat;
    }
}

Refusal Match::play(Seat seat, Move move) {
    const Table& table = game_->table();
    if (move.verb->manner == Manner::Racing && table.race && table.everyone().contains(seat)) {
        move.reaction = move.reaction.value_or(now() - table.race->cueAt) + player(seat).handicap;
    }
    if (auto refusal = game_->play(seat, move)) {
        return refusal;
    }
    ++movesMade_;
    planned_ = false;
    return {};
}

void Match::resetPin(Seat seat) {
    Player& forgetful = players_[static_cast<std::size_t>(seat)];
    forgetful.pin.clear();
    forgetful.pinWasReset = true;
}

void Match::plan() {
    if (std::exchange(planned_, true)) {
        return;
    }
    for (auto& [view, plan] : bots_) {
        const auto before = std::exchange(plan, std::nullopt);
        if (!game_->canMove(view.seat)) {
            continue;
        }
        game_->refresh(view);
        auto decision = decide(view, *player(view.seat).bot, game_->table().botSeed);
        if (!decision.move) {
            continue;
        }
        Millis due = now() + decision.pause;
        if (decision.move->reaction && view.race) {
            due = view.race->cueAt + *decision.move->reaction;
        } else if (before && before->move.verb == decision.move->verb) {
            // Others' moves must not keep putting this one off.
            due = std::min(due, before->due);
        }
        plan = Plan{std::move(*decision.move), std::max(due, now())};
    }
}

Match::BotSeat* Match::nextBot() {
    plan();
    BotSeat* next = nullptr;
    for (BotSeat& bot : bots_) {
        if (bot.plan && (next == nullptr || bot.plan->due < next->plan->due)) {
            next = &bot;
        }
    }
    return next;
}

// Once the leader's time has gone by on the clock, no later answer can beat it.
std::optional<Millis> Match::raceDecidedAt() const {
    const auto& race = game_->table().race;
    if (!race || !race->firstDecides || race->answers.empty()) {
        return std::nullopt;
    }
    return race->cueAt + race->answers.front().reaction + kInputDelay;
}

std::optional<Millis> Match::nextChange() {
    const BotSeat* bot = nextBot();
    const auto botDue = bot != nullptr ? std::optional(bot->plan->due) : std::nullopt;
    return earlier(botDue, earlier(game_->nextDeadline(), raceDecidedAt()));
}

bool Match::runUntil(Millis time) {
    const auto due = nextChange();
    const bool changes = due && *due <= std::max(time, now());
    const bool gameActs = changes && game_->nextDeadline() == due;
    game_->wait(std::max<Millis>(0, (changes ? *due : time) - now()));
    if (!changes) {
        return false;
    }
    if (!gameActs && raceDecidedAt() == due) {
        game_->settleRace();
    } else if (!gameActs) {
        BotSeat& bot = *nextBot();
        [[maybe_unused]] const auto refusal =
            play(bot.view.seat, std::exchange(bot.plan, std::nullopt)->move);
        assert(!refusal);
    }
    planned_ = false;
    return true;
}

}  // namespace parlor
