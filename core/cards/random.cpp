#include "core/cards/random.h"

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

}  // namespace parlor
