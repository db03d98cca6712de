#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/net/sitting.h"
#include "core/proto/net.pb.h"

namespace parlor::net {

// Tells one connection what has changed in its sitting. It is never shown the game itself, so it
// has no secret to let out. Mirror reads what it writes.
class Feed {
public:
    // Empty if nothing has changed. `fresh` says that a new deal is only now starting.
    std::vector<pb::FromHost> news(const Sitting& sitting, bool fresh);
    pb::FromHost answer(std::uint32_t number, const Refusal& refusal);

private:
    pb::FromHost deal(const Sitting& sitting, bool fresh);
    bool writeTable(const Sitting& sitting, pb::FromHost::Update& update);
    bool writeView(const View& view, View& known, pb::FromHost& message);
    void writeEvents(const View& view, const View& known, pb::FromHost& message);
    void write(const Text& text, pb::Sentence& sentence, pb::FromHost& message);
    std::uint32_t indexOf(std::string_view name, pb::FromHost& message);

    // As the guest has it, but each view keeps only the oldest event of its history.
    Sitting known_;
    std::map<std::string_view, std::uint32_t> names_;
};

}  // namespace parlor::net
