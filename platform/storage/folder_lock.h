#pragma once

#include <chrono>
#include <system_error>

#include "platform/storage/files.h"

namespace parlor::platform {

// Keeps other processes out of a folder. The system lets go of it however this process ends.
class FolderLock {
public:
    // Makes the folder if need be. It waits for `patience`, as a process that has just been killed
    // may not have let go yet.
    FolderLock(const Path& folder, std::chrono::milliseconds patience);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    bool heldByAnother() const { return heldByAnother_; }
    // Set if the folder cannot be written.
    const std::error_code& error() const { return error_; }
    const Path& file() const { return file_; }
    // Changes the lock's file, which its holder may be watching.
    bool knock() const;

private:
    Path file_;
    int descriptor_ = -1;
    bool heldByAnother_ = false;
    std::error_code error_;
};

}  // namespace parlor::platform
