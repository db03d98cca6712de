#pragma once

#include <memory>
#include <vector>

#include "tests/links/support/tool.h"
#include "tests/support/scratch_folder.h"

namespace parlor::test {

// A host and its guests, as real processes that each have a state folder. The arguments leave out
// the bot and the state, and a guest's name.
class Party {
public:
    Tool& host(const QString& arguments, const QStringList& launcher = {});
    // Waits until it is seated, so that seats go in order.
    Tool& join(const QString& arguments, const QStringList& launcher = {});

    // All exit with 0, on the same last line, which says that the game is over. Returns that.
    std::string finish();

private:
    Tool& add(const QString& arguments, const QStringList& launcher);

    ScratchFolder folder_;
    std::vector<std::unique_ptr<Tool>> tools_;
};

// A game whose seed alone decides how it ends, and that prints over a hundred lines on the way.
inline const QString kSeededHearts =
    "hearts --players 3 --seed 7 --rule passing=none --rule deals=3 --follow";

// How that game ends when the bots play it in this process, with no network.
std::string resultOfSeededHearts();

}  // namespace parlor::test
