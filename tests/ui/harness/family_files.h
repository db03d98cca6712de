#pragma once

#include "tests/ui/harness/phone.h"

// What a phone that has seen much play holds, written before it is launched.
namespace parlor::test {

// These players as the last table, a roster of them and two more, and statistics for the first.
void writeHistory(const Phone& phone, const Players& players);
// An evening of theirs with two of its three games played.
void writeEvening(const Phone& phone, const Players& players);

// What it holds afterwards. Careers are by name, and have none of their own.
using Careers = std::map<std::string, Career>;
Players rosterOn(const Phone& phone);
Careers careersOn(const Phone& phone);

}  // namespace parlor::test
