#include "core/match/match.h"
#include "core/match/simulation.h"
#include "core/storage/save.h"
#include "tests/core/conformance/random_play.h"
#include "tests/support/each_game.h"
#include "tests/support/game_queries.h"

namespace parlor::test {
namespace {

class Rules : public EachGame {};
INSTANTIATE_TEST_SUITE_P(Conformance, Rules, everyGame(), gameName);

std::string saved(const Game& game) {
    return encodeSave(game, numberedPlayers(game.table().players));
}

void expectWhole(const Text& text) {
    const std::string sentence = render(text);
    EXPECT_TRUE(!sentence.empty() && sentence.find('{') == std::string::npos &&
                sentence.find("eat -1") == std::string::npos)
        << '"' << sentence << '"';
}

TEST_P(Rules, NoCardIsLostOrMadeAndNobodyIsStuck) {
    forRandomPositions(info(), [](Game& game, Random&) {
        Cards found;
        for (const Zone& zone : game.table().zones) {
            found.push(zone.cards);
        }
        EXPECT_EQ(found.sorted(), game.table().inPlay);
        EXPECT_EQ(game.flaw(), std::nullopt);
    });
}

// The screen animates events, so they must account for every card that moves.
TEST_P(Rules, EventsAccountForEveryMovement) {
    forRandomPositions(info(), [](Game& game, Random& random) {
        View shown = game.view(kOnlooker);
        const auto next = game.clone();
        if (game.table().result || Step::choose(game, random).takeIn(*next)) {
            return;
        }
        const View after = next->view(kOnlooker);
        for (const Event& event : after.since(shown.eventCount)) {
            for (ZoneView& zone : shown.zones) {
                zone.count = event.is(kShuffled) ? 0 : zone.count;
                zone.count += (zone.id == event.to ? event.count : 0) -
                              (zone.id == event.from ? event.count : 0);
            }
        }
        for (const ZoneView& zone : shown.zones) {
            EXPECT_EQ(zone.count, after.count(zone.id)) << zone.id.kind->name;
        }
    });
}

TEST_P(Rules, EveryListedMoveReadsBackAndIsAccepted) {
    forRandomPositions(info(), [](Game& game, Random& random) {
        const Seat seat = random.below(game.table().players);
        const Moves moves = game.legal(seat);
        EXPECT_EQ(game.canMove(seat), !moves.empty());
        for (const Move& move : moves) {
            EXPECT_EQ(std::count(moves.begin(), moves.end(), move), 1) << toString(move);
            if (move.bare) {
                continue;
            }
            const auto read = parseMove(info().verbs, toString(move));
            ASSERT_TRUE(read && *read == move) << toString(move);
            const auto copy = game.clone();
            EXPECT_EQ(copy->play(seat, move), std::nullopt) << toString(move);
            EXPECT_EQ(copy->flaw(), std::nullopt) << toString(move);
        }
    });
}

TEST_P(Rules, AnUnlistedMoveIsRefusedAndChangesNothing) {
    int refused = 0;
    forRandomPositions(info(), [&](Game& game, Random& random) {
        const auto copy = game.clone();
        for (int attempt = 0; attempt < 6; ++attempt) {
            const Seat seat = random.below(game.table().players);
            const Move move = wildMove(game, seat, random);
            if (game.check(seat, move)) {
                expectWhole(copy->play(seat, move).value());
                ++refused;
                continue;
            }
            const Moves moves = game.legal(seat);
            const auto covers = [&](const Move& listed) {
                return listed == move || (listed.bare && listed.verb == move.verb);
            };
            EXPECT_TRUE(std::any_of(moves.begin(), moves.end(), covers)) << toString(move);
        }
        EXPECT_TRUE(saved(*copy) == saved(game));
    });
    EXPECT_GT(refused, 100);
}

TEST_P(Rules, EverySentenceIsWhole) {
    forRandomPositions(info(), [](Game& game, Random& random) {
        const Seat seat = random.below(game.table().players);
        expectWhole(game.view(seat).prompt);
        expectWhole(game.hint(seat, static_cast<Level>(random.below(3))).why);
        const View table = game.view(kOnlooker);
        expectWhole(table.prompt);
        for (const Event& event : table.since(table.eventCount - 12)) {
            for (const auto pattern : {event.kind->sentence, event.kind->speech}) {
                if (!pattern.empty()) {
                    expectWhole(publicText(event, pattern));
                }
            }
        }
    });
}

TEST_P(Rules, ASaveTakenAnywhereGoesOnIdentically) {
    forRandomPositions(info(), [](Game& game, Random& random) {
        const auto loaded = decodeSave(saved(game));
        ASSERT_TRUE(loaded) << loaded.error().describe();
        const auto original = game.clone();
        for (int step = random.percent(3) ? 150 : 2; step > 0 && !original->table().result;
             --step) {
            const Step next = Step::choose(*original, random);
            ASSERT_EQ(next.takeIn(*original), next.takeIn(*loaded->game));
        }
        const Seat seat = random.below(game.table().players);
        EXPECT_TRUE(loaded->game->view(seat) == original->view(seat));
        EXPECT_TRUE(saved(*loaded->game) == saved(*original));
    });
}

TEST_P(Rules, BotsFinishTheGameFromAnywhere) {
    forRandomPositions(info(), [](Game& game, Random& random) {
        if (game.table().eventCount > 20 && !random.percent(2)) {
            return;
        }
        Players bots = numberedPlayers(game.table().players);
        for (Player& bot : bots) {
            bot.bot = static_cast<Level>(random.below(3));
        }
        Match match(game.clone(), bots);
        while (match.nextChange() && match.movesMade() < Simulation::kMostMoves) {
            match.runUntil(*match.nextChange());
        }
        ASSERT_TRUE(match.over());
        const Result& result = *match.game().table().result;
        EXPECT_TRUE(result.winners.empty() || result.losers.empty());
        EXPECT_TRUE(decodeSave(saved(match.game())));
    });
}

TEST_P(Rules, TenThousandBotGamesFinish) {
    const int sizes = info().maxPlayers - info().minPlayers + 1;
    const int games = (10'000 + sizes - 1) / sizes;
    for (int players = info().minPlayers; players <= info().maxPlayers; ++players) {
        Simulation simulation{&info(), info().defaultRules()};
        for (Seat seat = 0; seat < players; ++seat) {
            simulation.levels.push_back(seat % 3 == 1 ? Level::Easy : Level::Medium);
        }
        EXPECT_EQ(simulation.run(games, Random(players))->finished, games) << players << " players";
    }
}

TEST_P(Rules, SeatingDecidesNoGame) {
    for (int players = info().minPlayers; players <= info().maxPlayers; ++players) {
        // With two players, twice a share would be every game.
        const double most = std::min(2.0, 0.75 * players);
        // A small sample clears most tables, and a large one judges the rest.
        SeatShares shares = largestSeatShares(info(), players, 25 * players);
        if (std::max(shares.ofWins, shares.ofLosses) > 0.9 * most) {
            shares = largestSeatShares(info(), players, 250 * players);
        }
        EXPECT_LT(shares.ofWins, most) << players << " players";
        // The rule is about winning. Losses are less even: up to 2.2 shares in Old Maid.
        EXPECT_LT(shares.ofLosses, 1.25 * most) << players << " players";
    }
}

TEST_P(Rules, EveryPresetIsValid) {
    EXPECT_EQ(Game::checkSetUp(info(), info().usualPlayers, info().defaultRules()), std::nullopt);
    for (const Preset& preset : info().presets) {
        EXPECT_EQ(info().defaultRules().setAll(preset.settings), std::nullopt) << preset.name;
    }
}

}  // namespace
}  // namespace parlor::test
