#include "app/table/coach.h"

#include "app/text/wording.h"
#include "core/match/traits.h"

namespace parlor::app {

namespace {

// A guest has no seed of the table's, and a hint needs none.
constexpr std::uint64_t kHintSeed = 1;

}  // namespace

Coach::Coach() {
    connect(&searchPool_, &SearchPool::decided, this, &Coach::think);
}

void Coach::sitAt(Runner& runner) {
    runner_ = &runner;
    lesson_ = dynamic_cast<LessonRunner*>(runner_);
    dismiss();
}

void Coach::follow(const View& view, bool caughtUp) {
    const bool offers = !teaching() && view.seat != kOnlooker && hasChoices(*view.info);
    const bool can = offers && !runner_->legal(view.seat).empty();
    if (asked_ && (!can || *asked_ != Choice(view))) {
        dismiss();
    }
    if (teaching()) {
        // The next line waits for the table, so that it spoils nothing; the first is there at once.
        const bool ready = caughtUp || advice_.text.isEmpty();
        give({.text = ready ? phrase(lesson_->line()) : advice_.text,
              .move = caughtUp ? lesson_->wanted().value_or(Move{}) : Move{},
              .reading = ready && lesson_->reading(),
              .finished = ready && lesson_->finished()});
    }
    if (std::pair(offers, can) != std::pair(offersHints_, canHint_)) {
        offersHints_ = offers;
        canHint_ = can;
        emit changed();
    }
}

void Coach::askHint() {
    if (canHint_) {
        asked_.emplace(runner_->view());
        think();
    }
}

void Coach::think() {
    if (!Game::isValidView(runner_->view())) {
        return give({.title = tr("No hint: the host’s table does not follow the rules")});
    }
    const auto decision = searchPool_.search(runner_->view(), kHintSeed);
    if (!decision) {
        return give({.title = tr("Thinking…")});
    }
    const Players& players = runner_->players();
    give({.title = decision->move ? sentence(adviceFor(*decision->move), players) : tr("Wait"),
          .text = sentence(decision->why, players),
          .move = decision->move.value_or(Move{})});
}

void Coach::dismiss() {
    asked_.reset();
    searchPool_.forget();
    give({});
}

void Coach::proceed() {
    if (teaching() && advice_.reading) {
        lesson_->proceed();
    }
}

void Coach::give(const Advice& advice) {
    if (std::exchange(advice_, advice) != advice) {
        emit adviceChanged();
    }
}

QStringList Coach::faces() const {
    Cards cards = advice_.move.cards;
    if (advice_.move.rank) {
        cards = runner_->view().hand().among(CardSet::of(*advice_.move.rank));
    }
    return facesOf(cards);
}

QVariantList Coach::numbers() const {
    const Move& move = advice_.move;
    const bool has = move.verb != nullptr && move.verb->args[0] == Arg::Real && !move.bare;
    return has ? QVariantList(move.reals.begin(), move.reals.end()) : QVariantList();
}

}  // namespace parlor::app
