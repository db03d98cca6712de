#pragma once

#include <nlohmann/json.hpp>

#include "core/table/game.h"

// The tool's JSON. Its names are a public interface: add to them, never change them.
namespace parlor::cli {

using Json = nlohmann::ordered_json;

Json toJson(const GameInfo& info);
Json toJson(const Moves& moves);
Json toJson(const View& view);
Json statusOf(const Game& game);
// The same for a game that is over. Until then `to_act` is whom the table is waiting for.
Json statusOf(const View& view);

// One line, valid even if it quotes input that was not UTF-8.
std::string toLine(const Json& json);

}  // namespace parlor::cli
