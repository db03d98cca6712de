#include "app/stations/memory_link.h"

namespace parlor::app {

std::pair<std::unique_ptr<platform::Link>, std::unique_ptr<platform::Link>> MemoryLink::pair() {
    auto one = std::make_unique<MemoryLink>();
    auto other = std::make_unique<MemoryLink>();
    one->other_ = other.get();
    other->other_ = one.get();
    return {std::move(one), std::move(other)};
}

MemoryLink::~MemoryLink() {
    if (other_) {
        other_->end();
    }
}

void MemoryLink::send(const QByteArray& bytes) {
    if (other_ && !ended_) {
        QMetaObject::invokeMethod(
            other_, [other = other_, bytes] { emit other->received(bytes); }, Qt::QueuedConnection);
    }
}

void MemoryLink::close() {
    end();
    if (other_) {
        other_->end();
    }
}

void MemoryLink::end() {
    if (!std::exchange(ended_, true)) {
        QMetaObject::invokeMethod(this, &Link::closed, Qt::QueuedConnection);
    }
}

}  // namespace parlor::app
