#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace parlor::test {

// A temporary folder that removes itself.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    // Sorted.
    std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

std::string contentsOf(const std::filesystem::path& file);
void overwrite(const std::filesystem::path& file, const std::string& bytes);

// While it lives, writing a file fails part way, as on a full disk.
class FullDisk {
public:
    FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    unsigned long limit_ = 0;
};

}  // namespace parlor::test
