#pragma once

#include <QObject>
#include <map>
#include <optional>

#include "core/match/save.h"
#include "core/match/settings.h"
#include "platform/storage/safe_file.h"

namespace parlor::app {

// The settings and one save a title. Whatever goes wrong is put into a player's words.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(platform::Path folder);

    // The title's game, unless there is none or it is over.
    std::optional<SavedGame> inProgress(const GameInfo& info);
    void save(const Game& game, const Players& players);

    bool failingToWrite() const { return failingToWrite_; }

    Settings loadSettings();
    void save(const Settings& settings);

signals:
    void trouble(const QString& title, const QString& text);

private:
    platform::SafeFile& file(const std::string& name);
    void report(const QString& subject, const platform::SafeFile::Outcome& outcome);
    void write(const std::string& name, const std::string& bytes);

    platform::Path folder_;
    std::map<std::string, platform::SafeFile> files_;
    // Each trouble is told once, however often the file is read or written.
    QStringList told_;
    bool failingToWrite_ = false;
};

}  // namespace parlor::app
