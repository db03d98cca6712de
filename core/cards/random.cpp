#include "core/cards/random.h"

#include <bit>
#include <cassert>

namespace parlor {
namespace {

// SplitMix64, which the generator's authors recommend for widening a short seed.
Random::State widen(std::uint64_t seed) {
    Random::State state{};
    for (auto& word : state) {
        seed += 0x9E3779B97F4A7C15U;
        word = (seed ^ (seed >> 30U)) * 0xBF58476D1CE4E5B9U;
        word = (word ^ (word >> 27U)) * 0x94D049BB133111EBU;
        word ^= word >> 31U;
    }
    return state;
}

}  // namespace

// The all-zero state would yield zeros for ever.
Random::Random(const State& state) : state_(state == State{} ? widen(0) : state) {}

Random::Random(std::uint64_t seed) : state_(widen(seed)) {}

std::uint64_t Random::next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(b * 5, 7) * 9;
    const std::uint64_t shifted = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
}

// Lemire's method: multiply, and reject the few products that would favour some results.
int Random::below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
        const std::uint64_t product = (next() >> 32U) * range;
        const auto low = static_cast<std::uint32_t>(product);
        if (low >= range || low >= (0U - range) % range) {
            return static_cast<int>(product >> 32U);
        }
    }
}

}  // namespace parlor
