#pragma once

#include "app/cli/json.h"
#include "app/stations/nearby_files.h"

namespace parlor::cli {

// What --state keeps: the app's nearby files, and the result of the last game. With that, a
// process that is killed as its game ends still prints it when started again.
class StateFolder {
public:
    // `call` is what makes two runs the same game. With an empty `folder` nothing is kept. Throws
    // if the folder cannot be written or another process has it.
    StateFolder(const std::string& folder, Json call);
    StateFolder(const StateFolder&) = delete;
    StateFolder& operator=(const StateFolder&) = delete;
    ~StateFolder();

    app::NearbyFiles& files() { return files_; }
    // Of this same call.
    std::optional<Json> result() const;
    void keepResult(const Json& status) const;

private:
    void lock();

    platform::Path folder_;
    Json call_;
    app::NearbyFiles files_;
    int lock_ = -1;
};

}  // namespace parlor::cli
