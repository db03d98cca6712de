#pragma once

// The virtual controllers that init.sh makes. The first guest must connect before the second.
namespace parlor::test {

inline constexpr auto kHostAdapter = "00:AA:01:00:00:00";
inline constexpr auto kFirstAdapter = "00:AA:01:01:00:01";
inline constexpr auto kSecondAdapter = "00:AA:01:02:00:02";

}  // namespace parlor::test
