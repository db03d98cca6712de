#include "app/cli/nearby/state_folder.h"

#include "app/cli/nearby/narrator.h"

namespace parlor::cli {
namespace {

constexpr const char* kResultFile = "result.json";
constexpr std::chrono::seconds kWaitForLock{3};

}  // namespace

StateFolder::StateFolder(const std::string& folder, Json call)
    : folder_(folder), call_(std::move(call)), files_(folder_) {
    QObject::connect(&files_, &app::NearbyFiles::trouble, &Narrator::sayText);
    if (folder_.empty()) {
        return;
    }
    if (const auto error = lock_.emplace(folder_, kWaitForLock).error()) {
        throw std::runtime_error("cannot keep state in " + folder_.string() + ": " +
                                 error.message());
    }
    if (lock_->heldByAnother()) {
        throw std::runtime_error("another parlor-cli is using " + folder_.string());
    }
}

std::optional<Json> StateFolder::result() const {
    if (folder_.empty()) {
        return std::nullopt;
    }
    const auto bytes = platform::readFile(folder_ / kResultFile);
    Json kept = Json::parse(bytes ? *bytes : "", nullptr, false);
    if (!kept.is_object() || toLine(kept["call"]) != toLine(call_) || !kept["status"].is_object()) {
        return std::nullopt;
    }
    Narrator::say("This game is over. To play another, remove " + (folder_ / kResultFile).string());
    return kept["status"];
}

void StateFolder::keepResult(const Json& status) const {
    if (folder_.empty()) {
        return;
    }
    const std::string line = toLine({{"call", call_}, {"status", status}}) + '\n';
    if (const auto reason = platform::writeFile(folder_ / kResultFile, line)) {
        Narrator::say("The result could not be saved: " + *reason);
    }
}

}  // namespace parlor::cli
