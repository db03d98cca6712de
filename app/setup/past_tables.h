#pragma once

#include "core/storage/settings.h"
#include "core/table/game_info.h"

// The tables that the settings remember, which a set-up starts from.
namespace parlor::app {

// Null if the game has not been played.
const TableSetUp* lastTableOf(const GameInfo& info, const std::vector<TableSetUp>& past);
Players latestPlayers(const std::vector<TableSetUp>& past);

// These are not games, but their people are remembered as a game's are: the party that takes this
// device to a nearby table, and the company of a game night.
const GameInfo& partyInfo();
const GameInfo& companyInfo();

}  // namespace parlor::app
