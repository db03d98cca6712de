#include "tests/core/conformance/random_play.h"

#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

constexpr int kGamesInAll = 24;
constexpr int kStepsInspected = 260;

// Numbers stay near their defaults, or a game could run to a thousand deals.
HouseRules randomRules(const GameInfo& info, Random& random) {
    HouseRules rules = info.defaultRules();
    for (const RuleSpec* spec : info.rules) {
        const int most = std::min(spec->max, std::max(spec->initial, spec->min + 4 * spec->step));
        const int value = random.percent(30) ? spec->initial : random.between(spec->min, most);
        const std::string written = spec->type == RuleSpec::Type::Number ? std::to_string(value)
                                    : spec->type == RuleSpec::Type::Flag
                                        ? (value != 0 ? "true" : "false")
                                        : std::string(spec->choices[value].name);
        EXPECT_EQ(rules.set(spec->name, written), std::nullopt);
    }
    return rules;
}

Card wildCard(const Game& game, Seat seat, Random& random) {
    for (const Zone& zone : game.table().zones) {
        if (zone.id.owner() == seat && !zone.cards.empty() && random.percent(80)) {
            return random.pick(zone.cards);
        }
    }
    return Card::fromIndex(random.below(kPackSize));
}

}  // namespace

std::unique_ptr<Game> randomGame(const GameInfo& info, int players, Random& random) {
    HouseRules rules = randomRules(info, random);
    while (Game::checkSetUp(info, players, rules)) {
        rules = randomRules(info, random);
    }
    return std::move(*Game::start(info, players, rules, Random(random.next())));
}

Step Step::choose(const Game& game, Random& random) {
    const auto movers = game.table().seatsWhere([&](Seat at) { return game.canMove(at); }).list();
    if (movers.empty() || random.percent(10)) {
        const auto due = game.nextDeadline();
        return {.wait = movers.empty() && due ? *due - game.table().now : random.below(1200)};
    }
    const Seat mover = random.pick(movers);
    if (const Move listed = random.pick(game.legal(mover)); !listed.bare && random.percent(40)) {
        return {mover, listed};
    }
    const auto hint = game.hint(mover, static_cast<Level>(random.below(3))).move;
    return hint ? Step{mover, hint} : Step{.wait = random.below(500)};
}

Refusal Step::takeIn(Game& game) const {
    game.wait(wait);
    return move ? game.play(seat, *move) : Refusal{};
}

Move wildMove(const Game& game, Seat seat, Random& random) {
    Move move{.verb = random.pick(game.info().verbs)};
    for (std::size_t position = 0; position < move.verb->args.size(); ++position) {
        switch (move.verb->args[position]) {
            case Arg::Cards:
                for (int count = random.below(10); count > 0; --count) {
                    move.cards.push(wildCard(game, seat, random));
                }
                break;
            case Arg::Card:
                move.cards.push(wildCard(game, seat, random));
                break;
            case Arg::OptionalSuit:
                move.suit = random.percent(50) ? std::optional(random.pick(kSuits)) : std::nullopt;
                break;
            case Arg::Rank:
                move.rank = wildCard(game, seat, random).rank();
                break;
            case Arg::Seat:
                move.seat = random.below(game.table().players + 1);
                break;
            case Arg::Number:
                move.number = random.below(random.percent(50) ? 3 : 60);
                break;
            case Arg::Real:
                move.reals[position] = random.between(-400, 400);
                break;
            case Arg::Letter:
            case Arg::FreeText:
                move.word = std::string(1, static_cast<char>('A' + random.below(26)));
                break;
            case Arg::None:
                break;
        }
    }
    return move;
}

void forRandomPositions(const GameInfo& info, const std::function<void(Game&, Random&)>& inspect) {
    const int sizes = info.maxPlayers - info.minPlayers + 1;
    for (int seed = 0; seed < std::max(kGamesInAll, 3 * sizes); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const auto game = randomGame(info, info.minPlayers + seed % sizes, random);
        for (int step = 0; step < kStepsInspected; ++step) {
            inspect(*game, random);
            ASSERT_FALSE(::testing::Test::HasFailure())
                << "seed " << seed << ", step " << step << ", " << game->table().players
                << " players, " << game->table().rules.changes();
            if (game->table().result) {
                break;
            }
            const Step next = Step::choose(*game, random);
            ASSERT_EQ(next.takeIn(*game), std::nullopt) << toString(*next.move);
        }
    }
}

}  // namespace parlor::test
