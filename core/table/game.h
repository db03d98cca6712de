#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/table/facts.h"
#include "core/table/game_info.h"
#include "core/table/table.h"
#include "core/table/view.h"

namespace parlor {

// A game's whole state as plain values, for saving.
struct State {
    Table table;
    Facts facts{};
    Facts secrets{};
};

// A game in progress: its table, and the rules that change it. The public part is the same for
// every game; a game supplies the protected part, through GameOf.
class Game {
public:
    static Refusal checkSetUp(const GameInfo& info, int players, const HouseRules& rules);
    // `fixed` replaces the first deal.
    static Expected<std::unique_ptr<Game>> start(const GameInfo& info, int players,
                                                 const HouseRules& rules, const Random& seed,
                                                 const std::optional<Deal>& fixed = {},
                                                 Seat opener = 0);
    // Refuses a state that breaks the game's invariants.
    static Expected<std::unique_ptr<Game>> restore(const State& state);
    // Takes the state on trust: for imagined worlds, such as one with other hidden cards.
    static std::unique_ptr<Game> imagine(const State& state);
    // Whether each of a view's facts has the type and the range that its game gives it.
    static bool factsFit(const View& view);
    // Whether it is a position of its game, in which its listed moves are legal. Bots rely on that,
    // so a view from another device must pass before one is given it.
    static bool isValidView(const View& view);

    virtual ~Game() = default;
    Game& operator=(const Game&) = delete;
    virtual std::unique_ptr<Game> clone() const = 0;

    const GameInfo& info() const { return *table_.info; }
    const Table& table() const { return table_; }
    State state() const;
    // Which invariant is broken, if any.
    Refusal flaw() const;

    View view(Seat seat) const;
    // Cheaper than view() when `view` came from this game.
    void refresh(View& view) const;
    Moves legal(Seat seat) const;
    bool canMove(Seat seat) const;
    // Those of `seats` that can.
    SeatSet movers(SeatSet seats) const;
    Decision hint(Seat seat, Level level, const Effort& effort = {}) const;
    // The same for the seat of a view that came from this game, which is refreshed first.
    Decision hint(View& kept, Level level) const;

    Refusal check(Seat seat, const Move& move) const;
    // A refused move changes nothing. The last answer in a race settles it, unless `holdRace`.
    Refusal play(Seat seat, const Move& move, bool holdRace = false);

    // When an alarm rings or a race closes next.
    std::optional<Millis> nextDeadline() const {
        return table_.race ? earliest({table_.race->closesAt, table_.alarm}) : table_.alarm;
    }
    void wait(Millis duration);
    // Closes the open race now, with the answers that it has.
    void settleRace();
    // Puts off the closing of a race that has an answer, if it would close before `time`.
    void keepRaceOpenUntil(Millis time);

protected:
    explicit Game(Table table) : table_(std::move(table)) {}
    Game(const Game&) = default;

    // Deals and sets the first turn, or refuses a fixed deal that cannot start.
    virtual Refusal begin(const std::optional<Deal>& fixed) = 0;
    // Adds what the seat might try. The legal moves are those that pass refusal(), plus any bare
    // ones, which are therefore offered only when they can be completed.
    virtual void offer(Seat seat, Moves& moves) const = 0;
    virtual Refusal refusal(Seat seat, const Move& move) const = 0;
    // Makes a move that was not refused, and all that follows from it without a decision.
    virtual void apply(Seat seat, const Move& move) = 0;
    virtual Text prompt(Seat viewer) const = 0;
    virtual SeatSet awaited() const { return {table_.turn}; }
    virtual void onAlarm() {}
    virtual void onRace(const Race& /*race*/) {}
    // The game's own invariants: all that its rules rely on, since a loaded file may hold anything.
    virtual bool consistent() const = 0;
    // Those of them that depend on which the hidden cards are, and so cannot be told from a view.
    virtual bool hiddenCardsFit() const { return true; }

    Refusal unlessTurnOf(Seat seat) const;
    Refusal unlessHeld(Seat seat, const Cards& cards) const;

    Table table_;

private:
    virtual void writeFacts(Fields& fields) const = 0;
    virtual void writeSecrets(Fields& fields) const = 0;
    virtual void read(Fields& facts, Fields& secrets) = 0;

    // Returns the name of a fact that is impossible; empty if there is none.
    std::string_view take(const State& state);
    void listLegal(Seat seat, Moves& moves) const;

    // Reused, so that asking who can move allocates nothing.
    mutable Moves scratch_;
};

// GameFacts go into every view; GameSecrets only into saves.
template <class Derived, class GameFacts = NoFacts, class GameSecrets = NoFacts>
class GameOf : public Game {
public:
    explicit GameOf(Table table) : Game(std::move(table)) {}

    static std::unique_ptr<Game> create(Table table) {
        return std::make_unique<Derived>(std::move(table));
    }
    std::unique_ptr<Game> clone() const final {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

protected:
    GameFacts facts_{};
    GameSecrets secrets_{};

private:
    void writeFacts(Fields& fields) const final { GameFacts(facts_).visit(fields); }
    void writeSecrets(Fields& fields) const final { GameSecrets(secrets_).visit(fields); }
    void read(Fields& facts, Fields& secrets) final {
        facts_.visit(facts);
        secrets_.visit(secrets);
    }
};

}  // namespace parlor
