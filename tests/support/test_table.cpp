#include "tests/support/test_table.h"

#include <stdexcept>

#include "core/match/new_game.h"
#include "core/table/words.h"

namespace parlor {

void PrintTo(const Text& text, std::ostream* out) {
    *out << render(text);
}

void PrintTo(const Cards& cards, std::ostream* out) {
    *out << toString(cards);
}

namespace test {

Move TestTable::parsed(const std::string& move) const {
    const auto result = parseMove(game_->info().verbs, move);
    if (!result) {
        throw std::runtime_error(move + ": " + render(result.error()));
    }
    return *result;
}

void TestTable::play(Seat seat, const std::string& move) const {
    if (const auto refused = game_->play(seat, parsed(move))) {
        throw std::runtime_error(std::to_string(seat) + " " + move + ": " + render(*refused));
    }
}

void TestTable::playInTurn(const std::vector<std::string>& moves) const {
    for (const auto& move : moves) {
        play(table().turn, move);
    }
}

std::string TestTable::refusal(Seat seat, const std::string& move) const {
    const auto result = parseMove(game_->info().verbs, move);
    const Refusal refused = result ? game_->check(seat, *result) : result.error();
    return refused ? render(*refused) : "";
}

std::vector<std::string> TestTable::legal(Seat seat) const {
    std::vector<std::string> moves;
    for (const Move& move : game_->legal(seat)) {
        moves.push_back(toString(move));
    }
    return moves;
}

std::string TestTable::hint(Seat seat, Level level) const {
    const auto move = game_->hint(seat, level).move;
    return move ? toString(*move) : "";
}

std::vector<int> TestTable::cards() const {
    std::vector<int> counts;
    for (const Seat seat : table().everyone().list()) {
        counts.push_back(table().cardsHeld(seat));
    }
    return counts;
}

std::vector<Seat> TestTable::toAct() const {
    return table().seatsWhere([&](Seat seat) { return game_->canMove(seat); }).list();
}

TestTable start(const std::string& description) {
    auto game = newGame(description, Random(1));
    if (!game) {
        throw std::runtime_error(description + ": " + render(game.error()));
    }
    return TestTable(std::move(*game));
}

std::string refusalToStart(const std::string& description) {
    const auto game = newGame(description, Random(1));
    return game ? "" : render(game.error());
}

TestTable deal(const std::string& game, const std::vector<std::string>& hands,
               const std::string& stock) {
    const auto listed = [](std::string cards) {
        std::replace(cards.begin(), cards.end(), ' ', ',');
        return cards;
    };
    std::string description = game + " players=" + std::to_string(hands.size()) + " hands=";
    for (const auto& hand : hands) {
        description += (&hand == hands.data() ? "" : "/") + listed(hand);
    }
    return start(stock.empty() ? description : description + " stock=" + listed(stock));
}

Cards cardsOf(const std::string& text) {
    Cards cards;
    std::string_view rest = text;
    while (!rest.empty()) {
        cards.push(parseCard(takeWord(rest)).value());
    }
    return cards;
}

Players playersOf(const std::string& kinds) {
    Players players = numberedPlayers(static_cast<int>(kinds.size()));
    for (std::size_t seat = 0; seat < kinds.size(); ++seat) {
        players[seat].bot = kinds[seat] == 'b' ? std::optional(Level::Medium) : std::nullopt;
    }
    return players;
}

}  // namespace test
}  // namespace parlor
