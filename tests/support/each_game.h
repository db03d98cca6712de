#pragma once

#include <algorithm>
#include <string>

#include "core/games/catalogue.h"
#include "tests/support/test_table.h"

namespace parlor::test {

// For suites that run once for every game in the catalogue.
class EachGame : public ::testing::TestWithParam<const GameInfo*> {
protected:
    static const GameInfo& info() { return *GetParam(); }
};

inline auto everyGame() {
    return ::testing::ValuesIn(catalogue().begin(), catalogue().end());
}

inline std::string gameName(const ::testing::TestParamInfo<const GameInfo*>& param) {
    std::string name(param.param->id);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

}  // namespace parlor::test
