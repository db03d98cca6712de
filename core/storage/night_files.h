#pragma once

#include "core/night/evening.h"
#include "core/night/roster.h"
#include "core/night/statistics.h"
#include "core/storage/file_format.h"

// The roster, the statistics and the evening as stored files.
namespace parlor {

inline constexpr FileFormat kRosterFormat{.magic = "PRLR", .version = 2};
inline constexpr FileFormat kStatisticsFormat{.magic = "PRLC", .version = 2};
inline constexpr FileFormat kEveningFormat{.magic = "PRLE", .version = 2};

std::string encodeRoster(const Roster& roster);
Expected<Roster, FileFault> decodeRoster(std::string_view bytes);

std::string encodeStatistics(const Statistics& statistics);
Expected<Statistics, FileFault> decodeStatistics(std::string_view bytes);

std::string encodeEvening(const Evening& evening);
Expected<Evening, FileFault> decodeEvening(std::string_view bytes);

}  // namespace parlor
