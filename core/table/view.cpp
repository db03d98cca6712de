#include "core/table/view.h"

#include <algorithm>

#include "core/table/secrecy.h"

namespace parlor {
namespace {

std::span<const Event> eventsFrom(const std::vector<Event>& history, int number) {
    if (history.empty()) {
        return {};
    }
    const int skipped =
        std::clamp(number - history.front().number, 0, static_cast<int>(history.size()));
    return std::span(history).subspan(static_cast<std::size_t>(skipped));
}

void redactZones(const Table& table, View& view) {
    view.zones.resize(table.zones.size());
    auto seen = view.zones.begin();
    for (const Zone& zone : table.zones) {
        seen->id = zone.id;
        seen->count = zone.cards.size();
        if (!maySee(view.seat, zone.id)) {
            seen->cards.clear();
        } else {
            seen->cards = maySee(kOnlooker, zone.id) ? zone.cards : zone.cards.sorted();
        }
        ++seen;
    }
}

void redactHistory(const Table& table, View& view) {
    if (!view.history.empty()) {
        // A view that is kept will go on growing.
        view.history.reserve(table.history.capacity());
    }
    for (const Event& event : eventsFrom(table.history, view.eventCount)) {
        view.history.push_back(event);
        if (!maySee(view.seat, event)) {
            view.history.back().cards = {};
        }
    }
    const auto remembered = static_cast<std::ptrdiff_t>(table.history.size());
    view.history.erase(view.history.begin(), view.history.end() - remembered);
}

}  // namespace

bool View::can(const Verb& verb) const {
    return std::any_of(legal.begin(), legal.end(), [&](const Move& move) { return move.is(verb); });
}

std::span<const Event> View::since(int number) const {
    return eventsFrom(history, number);
}

std::span<const Event> View::thisDeal() const {
    const auto shuffle = std::find_if(history.rbegin(), history.rend(),
                                      [](const Event& event) { return event.is(kShuffled); });
    return since(shuffle == history.rend() ? 0 : shuffle->number);
}

void redact(const Table& table, View& view) {
    redactZones(table, view);
    redactHistory(table, view);
    static_cast<PublicState&>(view) = static_cast<const PublicState&>(table);
    // A rival who knew the time to beat could claim a better one.
    if (view.race) {
        for (auto& answer : view.race->answers) {
            answer.reaction = 0;
        }
        std::sort(view.race->answers.begin(), view.race->answers.end(),
                  [](const auto& a, const auto& b) { return a.seat < b.seat; });
    }
}

View forOnlooker(View view) {
    view.seat = kOnlooker;
    view.legal.clear();
    view.prompt = view.result ? view.prompt : Text{};
    for (ZoneView& zone : view.zones) {
        zone.cards = maySee(kOnlooker, zone.id) ? zone.cards : Cards{};
    }
    for (Event& event : view.history) {
        event.cards = maySee(kOnlooker, event) ? event.cards : Cards{};
    }
    return view;
}

Cards unseenIn(const View& view) {
    Cards unseen = pack(view.info->packs(view.players));
    for (const ZoneView& zone : view.zones) {
        for (const Card card : zone.cards) {
            unseen.remove(card);
        }
    }
    return unseen;
}

}  // namespace parlor
