#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/table/table.h"

namespace parlor::test {

// Holds what a guest decrypts against the truth. It shares no code with the making of views.
class CardAudit {
public:
    void record(const Table& truth);
    // Describes a card in the message that none of `seats` may see; empty if there is none.
    std::string leakIn(std::string_view bytes, SeatSet seats);
    std::int64_t cardsChecked() const { return cardsChecked_; }

private:
    bool sees(SeatSet seats, ZoneId zone) const;
    bool sees(SeatSet seats, const Event& event) const;
    CardSet everSeen(SeatSet seats) const;

    const GameInfo* info_ = nullptr;
    // By the event count.
    std::map<int, std::vector<Zone>> zones_;
    std::map<int, Event> events_;
    std::int64_t cardsChecked_ = 0;
};

}  // namespace parlor::test
