#pragma once

#include <QString>

#include "platform/storage/safe_file.h"

namespace parlor::app {

// What went wrong with the file that `subject` names, and what became of it, for a player.
QString explain(const QString& subject, const platform::SafeFile::Outcome& outcome);

}  // namespace parlor::app
