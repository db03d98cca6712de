// Measures how far each level of bot is ahead of the one below, on duplicate deals.

#include <CLI/CLI.hpp>
#include <cstdio>
#include <ctime>

#include "core/games/catalogue.h"
#include "tests/support/duplicate.h"

namespace parlor::test {
namespace {

struct Options {
    std::string game;
    std::string level;
    int players = 0;
    int deals = 100;
    int playouts = 1000;
    std::uint64_t seed = 1;
    std::vector<std::string> rules;
};

// One seat of `level`, against a table of the level below.
Refusal measure(const GameInfo& info, Level level, const Options& options) {
    const auto below = static_cast<Level>(static_cast<int>(level) - 1);
    const int players = options.players > 0 ? options.players : info.usualPlayers;
    Duplicate match{&info, info.defaultRules(), std::vector(players, below), options.playouts};
    match.levels.front() = level;
    for (const auto& rule : options.rules) {
        if (auto refusal = match.rules.setAll(rule)) {
            return refusal;
        }
    }
    const std::clock_t start = std::clock();
    const auto edge = match.run(options.deals, options.seed);
    if (!edge) {
        return edge.error();
    }
    std::printf(
        "%-13s %-6s over %-6s %6d games   wins %+5.1f%% ± %.1f   score %+6.2f ± %.2f   %.1f s\n",
        std::string(info.id).c_str(), std::string(toString(level)).c_str(),
        std::string(toString(below)).c_str(), edge->games, 100 * edge->wins.mean,
        100 * edge->wins.margin, edge->score.mean, edge->score.margin,
        static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    std::fflush(stdout);
    return {};
}

Refusal climb(const Options& options) {
    if (const auto named = findGame(options.game); !named && !options.game.empty()) {
        return named.error();
    }
    for (const GameInfo* info : catalogue()) {
        if (options.game.empty() ? info->expert.decide == nullptr : info->id != options.game) {
            continue;
        }
        for (const Level level : {Level::Easy, Level::Medium, Level::Expert}) {
            const bool wanted = options.level.empty() || options.level == toString(level);
            if (auto refusal = wanted ? measure(*info, level, options) : Refusal{}) {
                return refusal;
            }
        }
    }
    return {};
}

}  // namespace
}  // namespace parlor::test

int main(int argc, char** argv) {
    parlor::test::Options options;
    CLI::App tool("How far one bot is ahead of a table of the level below", "ladder");
    tool.add_option("GAME", options.game, "One game; otherwise each that has a search");
    tool.add_option("--level", options.level, "One rung; otherwise all three")
        ->check(CLI::IsMember({"easy", "medium", "expert"}));
    tool.add_option("--players", options.players, "The size of the table; otherwise the usual")
        ->check(CLI::Range(2, parlor::kMaxSeats));
    tool.add_option("--deals", options.deals, "Each is played once from every seat")
        ->check(CLI::Range(2, 10'000'000))
        ->capture_default_str();
    tool.add_option("--playouts", options.playouts, "For an expert's decision; 0 as in the app")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    tool.add_option("--seed", options.seed)->capture_default_str();
    tool.add_option("--rule", options.rules, "House rules, each as NAME=VALUE");
    CLI11_PARSE(tool, argc, argv);

    if (const auto refusal = parlor::test::climb(options)) {
        std::fprintf(stderr, "ladder: %s\n", parlor::render(*refusal).c_str());
        return 2;
    }
    return 0;
}
