#include "app/night/scorekeeper.h"

#include "core/games/catalogue.h"

namespace parlor::app {
namespace {

void countIfSavedAsOver(Statistics& statistics, const std::string& place, Store& store) {
    Tally& tally = statistics.tallies.at(place);
    const auto info = findGame(tally.game);
    if (tally.counted || tally.deal == 0 || !info) {
        return;
    }
    const bool ownSave = place == Store::fileOf(**info, Store::Slot::Title);
    const auto saved = store.saved(**info, ownSave ? Store::Slot::Title : Store::Slot::Evening);
    if (saved && saved->game->table().result && saved->game->table().botSeed == tally.deal) {
        const View view = saved->game->view(kOnlooker);
        const SeatSet seats = peopleAmong(saved->players) | standInsAmong(saved->players);
        tally.noteFeats(view, 0, seats);
        statistics.count(tally, view, saved->players, seats);
    }
}

}  // namespace

Scorekeeper::Scorekeeper(Store& store, const TableSession& table, QObject* parent)
    : QObject(parent), store_(store), table_(table) {}

void Scorekeeper::catchUp() {
    if (statistics_) {
        return;
    }
    const Statistics stored = statistics_.emplace(store_.loadStatistics());
    for (const auto& [place, tally] : stored.tallies) {
        countIfSavedAsOver(*statistics_, place, store_);
    }
    if (*statistics_ != stored) {
        store_.save(*statistics_);
    }
}

const Statistics& Scorekeeper::statistics() {
    catchUp();
    return *statistics_;
}

void Scorekeeper::change(const std::function<void(Statistics&)>& edit) {
    const Statistics before = statistics();
    edit(*statistics_);
    if (*statistics_ != before) {
        store_.save(*statistics_);
    }
}

std::string Scorekeeper::place() const {
    return venue_->kind == Venue::Kind::Here     ? Store::fileOf(*table_.view().info, venue_->slot)
           : venue_->kind == Venue::Kind::Hosted ? "hosted"
                                                 : "joined";
}

SeatSet Scorekeeper::ownSeats() const {
    const SeatSet here =
        table_.view().seatsWhere([&](Seat seat) { return table_.seat(seat)->here(); });
    return venue_->kind == Venue::Kind::Joined ? here : here | standInsAmong(table_.players());
}

void Scorekeeper::follow(const std::optional<Venue>& venue) {
    venue_ = venue;
    if (!venue_) {
        return;
    }
    const View& view = table_.view();
    racing_ = false;
    store_.changeRoster([&](Roster& roster) { roster.welcome(table_.players(), ownSeats()); });
    Tally tally = storedTally();
    // A nearby table does not tell its deals apart, but it never goes back from a result.
    const bool redealt =
        venue_->kind == Venue::Kind::Here ? venue_->fresh : tally.counted && !view.result;
    if (redealt || tally.game != view.info->id || tally.deal != venue_->deal) {
        tally = {std::string(view.info->id), venue_->deal};
    }
    tally.forgetFrom(view.eventCount);
    note(std::move(tally), 0);
}

void Scorekeeper::take(int firstEvent) {
    if (venue_) {
        Tally tally = storedTally();
        tally.forgetFrom(firstEvent);
        note(std::move(tally), firstEvent);
    }
}

Tally& Scorekeeper::storedTally() {
    catchUp();
    return statistics_->tallies[place()];
}

void Scorekeeper::note(Tally tally, int firstEvent) {
    if (tally.counted) {
        return;
    }
    const View& view = table_.view();
    const SeatSet playing = ownSeats() & peopleAmong(table_.players());
    tally.noteFeats(view, firstEvent, playing);
    const bool settled = std::exchange(racing_, view.race.has_value()) && !view.race;
    if (settled && !table_.racesLengthened()) {
        tally.noteReactions(view, table_.players(), playing);
    }
    if (view.result) {
        statistics_->count(tally, view, table_.players(), ownSeats());
    }
    if (std::exchange(storedTally(), tally) != tally) {
        store_.save(*statistics_);
    }
}

}  // namespace parlor::app
