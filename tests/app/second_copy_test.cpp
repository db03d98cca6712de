#include <QFileSystemWatcher>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include "tests/support/scratch_folder.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

class SecondCopy : public ::testing::Test {
protected:
    // An app that has the folder moves a damaged settings file aside, which shows that it is up.
    void open(QProcess& app) {
        overwrite(folder_ / "settings", "scribble");
        app.start(PARLOR_PROGRAM, {"--data", QString::fromStdString(folder_.path())});
    }

    bool isUp() const {
        return QTest::qWaitFor([&] { return !exists(folder_ / "settings"); }, kPatience);
    }

    static constexpr int kPatience = 60'000;
    ScratchFolder folder_;
};

TEST_F(SecondCopy, SaysSoKnocksAndExitsButAKilledCopyIsNotInTheWay) {
    QProcess first;
    open(first);
    ASSERT_TRUE(isUp());
    const QFileSystemWatcher watcher({QString::fromStdString(folder_ / "lock")});
    QSignalSpy knocks(&watcher, &QFileSystemWatcher::fileChanged);

    QProcess second;
    open(second);
    ASSERT_TRUE(second.waitForFinished(kPatience));
    EXPECT_EQ(second.exitCode(), 1);
    EXPECT_THAT(second.readAllStandardError().toStdString(), HasSubstr("already running"));
    EXPECT_TRUE(knocks.wait(kPatience));
    EXPECT_EQ(contentsOf(folder_ / "settings"), "scribble");
    EXPECT_EQ(first.state(), QProcess::Running);

    first.kill();
    first.waitForFinished();
    open(second);
    EXPECT_TRUE(isUp());
    second.kill();
    second.waitForFinished();
}

}  // namespace
}  // namespace parlor::test
