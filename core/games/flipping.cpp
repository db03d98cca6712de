#include "core/games/flipping.h"

#include <limits>

namespace parlor::flipping {
namespace {

constexpr int kUnbounded = std::numeric_limits<int>::max();

}  // namespace

void Chart::start(const Table& table) {
    *this = {};
    sample(table);
}

void Chart::sample(const Table& table) {
    for (Seat seat = 0; seat < table.players; ++seat) {
        held.push_back(table[kPile(seat)].size());
    }
}

void Chart::recordPickup(const Table& table) {
    if (++pickups % stride != 0) {
        return;
    }
    sample(table);
    if (pickups / stride < kMostSamples) {
        return;
    }
    stride *= 2;
    const int samples = pickups / stride + 1;
    for (int kept = 1; kept < samples; ++kept) {
        std::copy_n(held.begin() + 2 * kept * table.players, table.players,
                    held.begin() + kept * table.players);
    }
    held.erase(held.begin() + samples * table.players, held.end());
}

bool Chart::consistent(const Table& table) const {
    return pickups <= table.eventCount && pickups / stride < kMostSamples &&
           std::ssize(held) == (pickups / stride + 1) * table.players;
}

void Chart::visit(Fields& fields) {
    fields.number("pickups", pickups, 0, kUnbounded);
    fields.number("chart_stride", stride, 1, kUnbounded);
    fields.numbers("chart", held, 0, kPackSize);
}

void Fate::visit(Fields& fields) {
    fields.number("repeats_at", repeatsAt, 0, kUnbounded);
}

std::string pilesAsText(const Table& table, int (*strength)(Card)) {
    std::string text;
    for (Seat seat = 0; seat < table.players; ++seat) {
        for (const Card card : table[kPile(seat)]) {
            text += static_cast<char>('a' + strength(card));
        }
        text += '/';
    }
    return text;
}

}  // namespace parlor::flipping
