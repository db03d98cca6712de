#include "tests/links/support/tool.h"

#include <QRegularExpression>

#include "tests/links/support/waiting.h"

namespace parlor::test {

Tool::Tool(const QString& arguments, const QStringList& launcher) {
    const QStringList command =
        launcher + QStringList{PARLOR_CLI} + QProcess::splitCommand(arguments);
    process_.setProgram(command.first());
    process_.setArguments(command.mid(1));
    QObject::connect(&process_, &QProcess::readyReadStandardOutput,
                     [this] { out_ += process_.readAllStandardOutput(); });
    QObject::connect(&process_, &QProcess::readyReadStandardError,
                     [this] { errors_ += process_.readAllStandardError(); });
    restart();
}

Tool::~Tool() {
    kill();
    if (::testing::Test::HasFailure()) {
        std::cerr << "--- " << process_.arguments().join(' ').toStdString() << '\n'
                  << errors_.toStdString() << out_.right(300).toStdString();
    }
}

void Tool::kill() {
    if (isRunning()) {
        process_.kill();
        process_.waitForFinished();
    }
}

void Tool::restart() {
    kill();
    out_.clear();
    errors_.clear();
    process_.start();
    EXPECT_TRUE(process_.waitForStarted()) << process_.errorString().toStdString();
}

int Tool::finish() {
    const bool exited = eventually([&] { return !isRunning(); }, std::chrono::minutes{5});
    return exited && process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
}

bool Tool::says(const QString& words) {
    eventually([&] { return errors_.contains(words) || !isRunning(); });
    return errors_.contains(words);
}

bool Tool::printsMoreLines(int count) {
    const qsizetype wanted = out_.count('\n') + count;
    eventually([&] { return out_.count('\n') >= wanted || !isRunning(); });
    return out_.count('\n') >= wanted;
}

bool Tool::printsLine(const ::testing::Matcher<std::string>& last) {
    eventually([&] { return last.Matches(lastLine()) || !isRunning(); });
    return last.Matches(lastLine());
}

std::string Tool::lastLine() const {
    const QByteArray whole = out_.left(std::max<qsizetype>(out_.lastIndexOf('\n'), 0));
    return whole.mid(whole.lastIndexOf('\n') + 1).toStdString();
}

QString Tool::address() {
    const QRegularExpression line(R"(Listening on (\S+)\n)");
    eventually([&] { return errors_.contains(line) || !isRunning(); });
    return line.match(errors_).captured(1);
}

}  // namespace parlor::test
