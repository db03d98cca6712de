#include "app/cli/sim.h"

#include <unistd.h>

#include <chrono>
#include <iostream>

#include "app/cli/json.h"
#include "core/games/catalogue.h"
#include "core/match/new_game.h"
#include "core/match/simulation.h"
#include "core/table/words.h"
#include "platform/storage/files.h"

namespace parlor::cli {
namespace {

Expected<Simulation> prepare(const SimOptions& options) {
    const auto info = findGame(options.game);
    if (!info) {
        return info.error();
    }
    Simulation simulation{.info = *info, .rules = (*info)->defaultRules()};
    for (const auto& rule : options.rules) {
        if (auto refusal = simulation.rules.setAll(rule)) {
            return *refusal;
        }
    }
    if (auto refusal = Game::checkSetUp(**info, options.players, simulation.rules)) {
        return *refusal;
    }
    for (const auto name : split(options.bots, ',')) {
        const auto level = parseLevel(trimmed(name));
        if (!level) {
            return level.error();
        }
        simulation.levels.push_back(*level);
    }
    const auto named = static_cast<int>(simulation.levels.size());
    if (named != 1 && named != options.players) {
        return Text{.pattern = "--bots names {count} levels for {value} players",
                    .count = named,
                    .value = options.players};
    }
    simulation.levels.resize(static_cast<std::size_t>(options.players),
                             Level{simulation.levels.front()});
    return simulation;
}

Json report(const Simulation::Tally& tally, int players, double seconds) {
    const auto mean = [&](std::int64_t total) { return static_cast<double>(total) / tally.games; };
    Json json{{"games", tally.games},
              {"finished", tally.finished},
              {"draws", tally.draws},
              {"seconds", seconds},
              {"mean_moves", mean(tally.moves)},
              {"mean_table_seconds", mean(tally.played) / 1000},
              {"wins", tally.wins.first(players)},
              {"losses", tally.losses.first(players)}};
    for (const auto total : tally.scores.first(players)) {
        json["mean_score"].push_back(mean(total));
    }
    return json;
}

}  // namespace

Expected<std::string> simulate(const SimOptions& options) {
    const auto simulation = prepare(options);
    if (!simulation) {
        return simulation.error();
    }
    const auto seed = parseSeed(options.seed.value_or("0"));
    if (!seed) {
        return seed.error();
    }
    const bool terminal = isatty(STDERR_FILENO) != 0;
    const int reportEvery = std::max(1, options.games / 100);
    const auto showProgress = [&](const Simulation::Tally& tally) {
        if (terminal && tally.games % reportEvery == 0) {
            std::cerr << '\r' << tally.games << " of " << options.games << " games" << std::flush;
        }
    };
    const auto start = std::chrono::steady_clock::now();
    const auto tally = simulation->run(
        options.games, options.seed ? Random(*seed) : platform::systemRandom(), showProgress);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    if (terminal) {
        std::cerr << "\r\033[K" << std::flush;
    }
    if (!tally) {
        return tally.error();
    }
    return toLine(report(*tally, options.players, spent.count()));
}

}  // namespace parlor::cli
