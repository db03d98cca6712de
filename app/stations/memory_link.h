#pragma once

#include <QPointer>
#include <memory>
#include <utility>

#include "platform/nearby/link.h"

namespace parlor::app {

// One end of a link that stays inside the process.
class MemoryLink : public platform::Link {
public:
    static std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> pair();
    ~MemoryLink() override;

    void send(const QByteArray& bytes) override;
    void close() override;

private:
    void end();

    QPointer<MemoryLink> other_;
    bool ended_ = false;
};

}  // namespace parlor::app
