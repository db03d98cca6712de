#pragma once

#include <gmock/gmock.h>

#include <QProcess>

namespace parlor::test {

// A running parlor-cli, which is killed at the end of its scope.
class Tool {
public:
    // `launcher` is a command that runs another, such as nsenter with its options.
    explicit Tool(const QString& arguments, const QStringList& launcher = {});
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    ~Tool();

    void kill();
    // Starts it again with the same arguments, forgetting what it printed.
    void restart();

    // Waits for it to exit. -1 if it crashed or never did.
    int finish();
    // Each waits, and is false if the tool exits first.
    bool says(const QString& words);
    bool printsMoreLines(int count);
    bool printsLine(const ::testing::Matcher<std::string>& last);

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    const QString& errors() const { return errors_; }
    std::string lastLine() const;
    // Waits for a host to say where it listens.
    QString address();

private:
    QProcess process_;
    QByteArray out_;
    QString errors_;
};

}  // namespace parlor::test
