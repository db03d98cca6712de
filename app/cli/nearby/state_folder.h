#pragma once

#include "app/cli/json.h"
#include "app/stations/nearby_files.h"
#include "platform/storage/folder_lock.h"

namespace parlor::cli {

// What --state keeps: the app's nearby files, and the result of the last game. With that, a
// process that is killed as its game ends still prints it when started again.
class StateFolder {
public:
    // `call` is what makes two runs the same game. With an empty `folder` nothing is kept. Throws
    // if the folder cannot be written or another process has it.
    StateFolder(const std::string& folder, Json call);

    app::NearbyFiles& files() { return files_; }
    // Of this same call.
    std::optional<Json> result() const;
    void keepResult(const Json& status) const;

private:
    platform::Path folder_;
    Json call_;
    std::optional<platform::FolderLock> lock_;
    app::NearbyFiles files_;
};

}  // namespace parlor::cli
