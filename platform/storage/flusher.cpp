#include "platform/storage/flusher.h"

namespace parlor::platform {

void Flusher::renew(const std::function<bool(int ahead)>& replace) {
    const std::scoped_lock lock(mutex_);
    if (!replace(version_ - flushed_)) {
        return;
    }
    ++version_;
    if (!std::exchange(working_, true)) {
        worker_ = std::async(std::launch::async, &Flusher::work, this);
    }
}

bool Flusher::wait() {
    if (worker_.valid()) {
        worker_.wait();
    }
    return flushed_ == version_;
}

void Flusher::work() {
    std::unique_lock lock(mutex_);
    for (int version = 0; version != version_;) {
        version = version_;
        lock.unlock();
        const bool done = flush_(file_) && flush_(file_.parent_path());
        lock.lock();
        // If the file was replaced meanwhile, it is not known which version was flushed.
        flushed_ = done && version == version_ ? version : flushed_;
    }
    working_ = false;
}

}  // namespace parlor::platform
