#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>

#include "app/cli/engine.h"
#include "app/cli/sim.h"

namespace {

constexpr int kFailure = 1;
constexpr int kWrongCall = 2;

int finishOutput() {
    if (std::cout.flush()) {
        return 0;
    }
    std::cerr << "parlor-cli: cannot write to standard output\n";
    return kFailure;
}

int runEngine() {
    parlor::cli::Engine engine;
    for (std::string line; std::cout && std::getline(std::cin, line);) {
        if (const auto reply = engine.answer(line)) {
            std::cout << *reply << std::endl;
        }
    }
    return finishOutput();
}

int runSim(const parlor::cli::SimOptions& options) {
    const auto tally = parlor::cli::simulate(options);
    if (!tally) {
        std::cerr << "parlor-cli: " << parlor::render(tally.error()) << '\n';
        return kWrongCall;
    }
    std::cout << *tally << '\n';
    return finishOutput();
}

int runCommand(int argc, char** argv) {
    CLI::App tool("Parlor's games without a screen", "parlor-cli");
    tool.set_version_flag("--version", PARLOR_VERSION);
    tool.require_subcommand(0, 1);
    const auto* engine = tool.add_subcommand("engine", "Answer commands, one a line, in JSON");

    parlor::cli::SimOptions options;
    auto* sim = tool.add_subcommand("sim", "Let bots play whole games, and print a tally");
    sim->add_option("GAME", options.game, "The game's id, such as hearts")->required();
    sim->add_option("--players", options.players, "The size of the table")->required();
    sim->add_option("--games", options.games, "How many games to play")
        ->required()
        ->check(CLI::Range(1, std::numeric_limits<int>::max()));
    sim->add_option("--seed", options.seed, "Makes the run repeatable");
    sim->add_option("--bots", options.bots,
                    "random, easy, medium or expert: one for all seats, or L,L,... by seat");
    sim->add_option("--rule", options.rules, "House rules, each as NAME=VALUE");

    try {
        tool.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tool.exit(error) == 0 ? 0 : kWrongCall;
    }
    if (tool.get_subcommands().empty()) {
        std::cerr << "parlor-cli: say what to do\n\n" << tool.help();
        return kWrongCall;
    }
    return engine->parsed() ? runEngine() : runSim(options);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        return runCommand(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "parlor-cli: " << error.what() << '\n';
        return kFailure;
    }
}
