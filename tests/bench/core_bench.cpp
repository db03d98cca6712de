// The speed of the core. Rates are by processor time.

#include <benchmark/benchmark.h>

#include "core/games/catalogue.h"
#include "core/games/hearts/habits.h"
#include "core/match/simulation.h"
#include "core/storage/save.h"

namespace parlor {
namespace {

struct Position {
    View view;
    std::uint64_t botSeed = 0;
};

std::unique_ptr<Game> usualGame(const GameInfo& info, std::uint64_t seed) {
    return std::move(*Game::start(info, info.usualPlayers, info.defaultRules(), Random(seed)));
}

// Every position with a choice in the first round of a few games between medium bots.
std::vector<Position> choicesIn(const GameInfo& info) {
    std::vector<Position> positions;
    for (std::uint64_t seed = 0; positions.size() < 200; ++seed) {
        const auto game = usualGame(info, seed);
        while (!game->table().result && game->table().round() == 0) {
            const View view = game->view(game->view(kOnlooker).awaited.first());
            if (view.legal.size() > 1 || view.legal.front().bare) {
                positions.push_back({view, game->table().botSeed});
            }
            game->play(view.seat, *game->hint(view.seat, Level::Medium).move);
        }
    }
    Random(1).shuffle(positions);
    return positions;
}

void expertDecision(benchmark::State& state, const GameInfo* info) {
    const auto positions = choicesIn(*info);
    for (std::size_t next = 0; state.KeepRunning(); ++next) {
        const auto& [view, botSeed] = positions[next % positions.size()];
        benchmark::DoNotOptimize(decide(view, Level::Expert, botSeed));
    }
}

void simulate(benchmark::State& state, const GameInfo* info, Level level, const char* settings) {
    Simulation simulation{info, info->defaultRules(), std::vector(info->usualPlayers, level)};
    simulation.rules.setAll(settings);
    for (Random seeds(1); state.KeepRunning();) {
        benchmark::DoNotOptimize(simulation.run(1, Random(seeds.next())));
    }
    state.SetItemsProcessed(state.iterations());
}

// A whole deal of four hands, with its shuffle.
void heartsPlayout(benchmark::State& state, bool byHabit) {
    Random random(1);
    Cards cards = pack();
    const HouseRules rules = hearts::info().defaultRules();
    while (state.KeepRunning()) {
        random.shuffle(cards);
        hearts::Playout deal{.players = 4};
        for (int dealt = 0; dealt < kPackSize; ++dealt) {
            deal.hands[dealt % 4].insert(cards[dealt]);
        }
        deal.begin(rules, 0);
        byHabit ? hearts::learnedHabits().finish(deal) : deal.finishAtRandom(random);
        benchmark::DoNotOptimize(deal);
    }
    state.SetItemsProcessed(state.iterations());
}

// What the app does after each move, late in a deal of Hearts.
void viewAndSave(benchmark::State& state) {
    const auto game = usualGame(hearts::info(), 1);
    for (int moves = 0; moves < 50; ++moves) {
        const Seat seat = game->view(kOnlooker).awaited.first();
        game->play(seat, *game->hint(seat, Level::Medium).move);
    }
    const Players players = numberedPlayers(4);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(game->view(0));
        benchmark::DoNotOptimize(encodeSave(*game, players));
    }
}

void registerAll() {
    const auto add = [](const std::string& name, auto... call) {
        return benchmark::RegisterBenchmark(name.c_str(), call...)->Unit(benchmark::kMicrosecond);
    };
    add("playout/hearts/random", heartsPlayout, false);
    add("playout/hearts/habit", heartsPlayout, true);
    add("sim/hearts/random-deal", simulate, &hearts::info(), Level::Random, "deals=1");
    add("view-and-save/hearts", viewAndSave);
    for (const GameInfo* info : catalogue()) {
        const std::string id(info->id);
        add("sim/" + id + "/medium", simulate, info, Level::Medium, "");
        if (info->expert.decide != nullptr) {
            add("expert/" + id, expertDecision, info)
                ->Unit(benchmark::kMillisecond)
                ->Iterations(30);
        }
    }
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    parlor::registerAll();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
