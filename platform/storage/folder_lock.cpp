#include "platform/storage/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace parlor::platform {

FolderLock::FolderLock(const Path& folder, std::chrono::milliseconds patience)
    : file_(folder / "lock") {
    std::filesystem::create_directories(folder, error_);
    if (!error_) {
        descriptor_ = ::open(file_.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600);
        error_.assign(descriptor_ < 0 ? errno : 0, std::generic_category());
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!error_ && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() >= deadline) {
            heldByAnother_ = true;
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

bool FolderLock::knock() const {
    return ::pwrite(descriptor_, "\n", 1, 0) == 1;
}

}  // namespace parlor::platform
