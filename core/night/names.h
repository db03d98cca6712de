#pragma once

#include <string>
#include <string_view>

#include "core/table/player.h"

// When two names are one, and what to do when two people at a table have it.
namespace parlor {

// In characters as a reader sees them.
inline constexpr int kLongestName = 16;

// What is left of a name without its case, its way of writing accents, apostrophes and spaces, and
// its invisible characters. Empty if nothing of it can be seen.
std::string nameKey(std::string_view name);
bool sameName(std::string_view one, std::string_view other);

// Numbers each player whose name another has: "Sam 2". People keep their names before bots do, and
// earlier seats before later ones.
void tellApart(Players& players);

// The id of someone who is known only by name: in a file of format 1, or on the command line. It
// takes the name's exact bytes, as format 1 did. `namesakes` is how many of that name came before.
PersonId idFromName(std::string_view name, int namesakes = 0);
Player personNamed(const std::string& name);
// Gives those ids to the people of a file of format 1.
void giveIdsFromNames(Players& players);

}  // namespace parlor
