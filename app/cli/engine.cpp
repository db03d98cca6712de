#include "app/cli/engine.h"

#include "app/cli/json.h"
#include "core/games/catalogue.h"
#include "core/match/handicap.h"
#include "core/match/new_game.h"
#include "core/table/words.h"
#include "platform/storage/files.h"

namespace parlor::cli {
namespace {

constexpr Millis kLongestWait = Millis{1} << 40;
constexpr int kMostPlayouts = 10'000'000;

constexpr std::size_t kLongestQuote = 200;

// The start of a text, ending between two characters.
std::string clipped(std::string_view text) {
    if (text.size() <= kLongestQuote) {
        return std::string(text);
    }
    std::size_t length = kLongestQuote;
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return std::string(text.substr(0, length)) + "…";
}

struct Failure {
    std::string error;
};

using Reply = Expected<Json, Failure>;

Failure failure(Text reason) {
    reason.word = clipped(reason.word);
    return {render(reason)};
}

struct Call {
    SavedGame& current;
    // The first argument, for the commands that take a seat.
    Seat seat = kOnlooker;
    std::string_view rest{};

    Game& game() const { return *current.game; }
};

Failure problem(std::string_view pattern, std::string_view word) {
    return failure({.pattern = pattern, .word = std::string(word)});
}

Reply listGames(const Call& /*call*/) {
    Json reply;
    for (const GameInfo* info : catalogue()) {
        reply["games"].push_back(toJson(*info));
    }
    return reply;
}

Reply startGame(const Call& call) {
    auto game = newGame(call.rest, platform::systemRandom());
    if (!game) {
        return failure(game.error());
    }
    const int players = (*game)->table().players;
    call.current = {std::move(*game), numberedPlayers(players)};
    return Json::object();
}

Reply showStatus(const Call& call) {
    return statusOf(call.game());
}

Reply listMoves(const Call& call) {
    return Json{{"moves", toJson(call.game().legal(call.seat))}};
}

Reply makeMove(const Call& call) {
    const auto move = parseMove(call.game().info().verbs, call.rest);
    // Only a save from the app has handicaps.
    const Millis handicap = call.current.players[static_cast<std::size_t>(call.seat)].handicap;
    const Refusal refusal =
        move ? playWithHandicap(call.game(), call.seat, *move, handicap) : move.error();
    return refusal ? Reply(failure(*refusal)) : Json::object();
}

Reply showView(const Call& call) {
    return Json{{"view", toJson(call.game().view(call.seat))}};
}

Reply giveHint(const Call& call) {
    std::string_view budget = call.rest;
    const auto level = parseLevel(takeWord(budget));
    if (!level) {
        return failure(level.error());
    }
    const Effort effort{.playouts = parseInteger(budget).value_or(0)};
    if (!budget.empty() && (effort.playouts < 1 || effort.playouts > kMostPlayouts)) {
        return failure({.pattern = "\"{word}\" is not a number of playouts from 1 to {value}",
                        .value = kMostPlayouts,
                        .word = std::string(budget)});
    }
    const Decision decision = call.game().hint(call.seat, *level, effort);
    return Json{{"move", decision.move ? Json(toString(*decision.move)) : Json()},
                {"why", render(decision.why) + "."}};
}

Reply passTime(const Call& call) {
    const auto duration = parseInteger<Millis>(call.rest);
    if (!duration || *duration < 0 || *duration > kLongestWait) {
        return problem("\"{word}\" is not a number of milliseconds to wait", call.rest);
    }
    call.game().wait(*duration);
    return Json::object();
}

Reply saveGame(const Call& call) {
    const std::string bytes = encodeSave(call.game(), call.current.players);
    const auto reason = bytes.size() > kLargestFile
                            ? "The game is larger than the 1 MiB that a save may be"
                            : platform::writeFile(call.rest, bytes);
    return reason ? Reply(Failure{"Cannot write " + clipped(call.rest) + ": " + *reason})
                  : Json::object();
}

Reply loadGame(const Call& call) {
    const std::string name = clipped(call.rest) + " ";
    const auto bytes = platform::readFile(call.rest);
    if (!bytes) {
        return Failure{name + bytes.error().describe()};
    }
    auto saved = decodeSave(*bytes);
    if (!saved) {
        return Failure{name +
                       FileFault{saved.error().kind, clipped(saved.error().cause)}.describe()};
    }
    call.current = std::move(*saved);
    return Json::object();
}

struct Command {
    // The name, then a word in capitals for each argument. SEAT comes first where there is one.
    std::string_view usage;
    Reply (*run)(const Call&);
    bool needsGame = true;
};

constexpr std::array kCommands{Command{"games", &listGames, false},
                               Command{"new GAME players=N", &startGame, false},
                               Command{"status", &showStatus},
                               Command{"legal SEAT", &listMoves},
                               Command{"move SEAT MOVE", &makeMove},
                               Command{"view SEAT", &showView},
                               Command{"hint SEAT LEVEL [PLAYOUTS]", &giveHint},
                               Command{"wait MS", &passTime},
                               Command{"save FILE", &saveGame},
                               Command{"load FILE", &loadGame, false}};

Reply run(const Command& command, Call call) {
    if (command.needsGame && !call.current.game) {
        return Failure{"There is no game yet; start one with \"new\" or \"load\""};
    }
    std::string_view expected = command.usage;
    const bool viewing = takeWord(expected) == "view";
    if (expected.starts_with("SEAT") && !call.rest.empty()) {
        takeWord(expected);
        const auto word = takeWord(call.rest);
        call.seat = parseInteger(word).value_or(kOnlooker);
        const bool seated = call.seat >= 0 && call.seat < call.game().table().players;
        if (!seated && !(viewing && lowerAscii(word) == "table")) {
            return problem("There is no seat {word} at this table", word);
        }
    }
    if (expected.empty() != call.rest.empty()) {
        return problem("Write it as \"{word}\"", command.usage);
    }
    return command.run(call);
}

Reply dispatch(std::string_view line, SavedGame& current) {
    const std::string name = lowerAscii(takeWord(line));
    std::string known;
    for (const Command& command : kCommands) {
        std::string_view usage = command.usage;
        const auto candidate = takeWord(usage);
        if (candidate == name) {
            return run(command, {.current = current, .rest = line});
        }
        known.append(known.empty() ? "" : ", ").append(candidate);
    }
    return Failure{"There is no command \"" + clipped(name) + "\"; the commands are: " + known};
}

}  // namespace

std::optional<std::string> Engine::answer(std::string_view line) {
    const bool tooLong = line.size() > kLongestLine;
    line = trimmed(line);
    if (!tooLong && (line.empty() || line.front() == '#')) {
        return std::nullopt;
    }
    const Reply reply =
        tooLong ? Failure{"That line is longer than 64 KiB"} : dispatch(line, current_);
    Json json{{"ok", static_cast<bool>(reply)}};
    json.update(reply ? *reply : Json{{"error", reply.error().error}});
    return toLine(json);
}

}  // namespace parlor::cli
