#pragma once

#include <cstdint>

#include "core/cards/card.h"

namespace parlor {

// How many cards of each rank, from up to two packs, in one machine word.
class RankCounts {
public:
    int operator[](Rank rank) const { return static_cast<int>((bits_ >> shift(rank)) & 15U); }
    // A negative `count` takes cards away.
    void add(Rank rank, int count = 1) {
        bits_ += static_cast<std::uint64_t>(count) << shift(rank);
    }
    void add(RankCounts other) { bits_ += other.bits_; }
    void remove(RankCounts other) { bits_ -= other.bits_; }

    int size() const {
        constexpr std::uint64_t kLowHalves = 0x0F0F'0F0F'0F0F'0F0F;
        constexpr std::uint64_t kEveryByte = kLowHalves / 15;
        return static_cast<int>(
            (((bits_ & kLowHalves) + ((bits_ >> 4U) & kLowHalves)) * kEveryByte) >> 56U);
    }

    bool operator==(const RankCounts&) const = default;

private:
    static int shift(Rank rank) { return 4 * static_cast<int>(rank); }

    std::uint64_t bits_ = 0;
};

}  // namespace parlor
