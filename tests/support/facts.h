#pragma once

#include <stdexcept>

#include "tests/support/test_table.h"

namespace parlor::test {

// A public fact by name, as the screen reads it.
template <class T>
T factOf(const TestTable& table, std::string_view name) {
    for (const Fact& fact : table.game().state().facts) {
        if (fact.name == name) {
            return std::get<T>(fact.value);
        }
    }
    throw std::runtime_error("no fact " + std::string(name));
}

// The same game with some facts changed, checked as a loaded save is.
inline Expected<std::unique_ptr<Game>> withFacts(const TestTable& table, const Facts& changes) {
    State state = table.game().state();
    for (Fact& fact : state.facts) {
        for (const Fact& change : changes) {
            fact.value = change.name == fact.name ? change.value : fact.value;
        }
    }
    return Game::restore(state);
}

}  // namespace parlor::test
