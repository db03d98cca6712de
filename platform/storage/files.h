#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/cards/random.h"
#include "core/storage/file_format.h"

namespace parlor::platform {

using Path = std::filesystem::path;

// Refuses anything over kLargestFile without reading it.
Expected<std::string, FileFault> readFile(const Path& path);

// How far bytes must have got: to the disk, or only to the system, which outlives a killed process
// but not a power cut.
enum class Written : std::uint8_t { ToDisk, ToSystem };

// Replaces the file whole, or else leaves it alone and returns the system's reason.
std::optional<std::string> writeFile(const Path& path, std::string_view bytes,
                                     Written written = Written::ToDisk);
// Waits until a file's bytes, or a folder's names, are on the disk. False if they are not.
bool flush(const Path& path);

// A generator with all of its state from the system's random source.
Random systemRandom();

}  // namespace parlor::platform
