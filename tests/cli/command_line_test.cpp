#include <QProcess>

#include "app/cli/json.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

struct ToolRun {
    int status = 0;
    std::string out;
    std::string error;
};

ToolRun runTool(const QString& arguments, const QByteArray& input = {}) {
    QProcess tool;
    tool.start(PARLOR_CLI, QProcess::splitCommand(arguments));
    tool.write(input);
    tool.closeWriteChannel();
    tool.waitForFinished(-1);
    return {tool.exitStatus() == QProcess::NormalExit ? tool.exitCode() : -1,
            tool.readAllStandardOutput().toStdString(), tool.readAllStandardError().toStdString()};
}

TEST(CommandLine, TheEngineAnswersEachLineBeforeReadingTheNext) {
    QProcess tool;
    tool.start(PARLOR_CLI, {"engine"});
    tool.write("new hearts players=4\n");
    ASSERT_TRUE(tool.waitForReadyRead());
    EXPECT_EQ(tool.readAll().toStdString(), "{\"ok\":true}\n");
    tool.closeWriteChannel();
    tool.waitForFinished();
}

TEST(CommandLine, TheEngineExitsWithSuccessAfterRefusalsAndAnUnfinishedLine) {
    const ToolRun run = runTool("engine", "nonsense\n\nnew hearts players=4");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, ::testing::EndsWith("}\n{\"ok\":true}\n"));
}

TEST(CommandLine, TheEngineRefusesALineLargerThanItsMemoryAndCarriesOn) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer needs more address space than the limit";
#endif
    QProcess shell;
    shell.start("sh", {"-c",
                       "ulimit -d 50000; (head -c 80000000 /dev/zero; echo; echo new war players=2)"
                       " | \"$0\" engine",
                       PARLOR_CLI});
    shell.waitForFinished(-1);
    EXPECT_EQ(shell.exitCode(), 0);
    EXPECT_EQ(shell.readAllStandardOutput().toStdString(),
              "{\"ok\":false,\"error\":\"That line is longer than 64 KiB\"}\n{\"ok\":true}\n");
}

TEST(CommandLine, TheEngineExitsWithOneIfItCannotRead) {
    QProcess shell;
    shell.start("sh", {"-c", "\"$0\" engine < .", PARLOR_CLI});
    shell.waitForFinished(-1);
    EXPECT_EQ(shell.exitCode(), 1);
    EXPECT_THAT(shell.readAllStandardError().toStdString(),
                HasSubstr("cannot read standard input"));
}

TEST(CommandLine, SimPrintsOneRepeatableTally) {
    const QString call =
        "sim hearts --rule deals=1 --players 4 --games 20 --seed 5 --bots "
        "random,easy,medium,medium "
        "--rule passing=none";
    auto tally = cli::Json::parse(runTool(call).out);
    EXPECT_EQ(tally["games"], 20);
    EXPECT_EQ(tally["finished"], 20);
    EXPECT_EQ(tally["draws"], 0);
    EXPECT_EQ(tally["mean_moves"], 52);
    EXPECT_EQ(tally["losses"].dump(), "[0,0,0,0]");
    EXPECT_GT(tally["seconds"], 0);
    EXPECT_EQ(tally["mean_score"], cli::Json::parse(runTool(call).out)["mean_score"]);
}

// One short game, as each of an expert's choices takes a tenth of a second.
TEST(CommandLine, SimRepeatsWithAnExpertToo) {
    const QString call =
        "sim hearts --rule deals=1 --players 7 --games 1 --seed 5 --bots "
        "random,easy,medium,expert,easy,easy,easy";
    const auto tally = cli::Json::parse(runTool(call).out);
    EXPECT_EQ(tally["finished"], 1);
    EXPECT_EQ(tally["mean_score"], cli::Json::parse(runTool(call).out)["mean_score"]);
}

TEST(CommandLine, AWrongCallExitsWithTwoAndNamesTheCause) {
    for (const auto& [call, cause] : std::vector<std::pair<const char*, const char*>>{
             {"", "what to do"},
             {"dance", "dance"},
             {"sim hearts --games 1", "--players"},
             {"sim hearts --players 4 --games 0", "--games"},
             {"sim chess --players 2 --games 1", "chess"},
             {"sim hearts --players 9 --games 1", "3 to 7"},
             {"sim hearts --players 4 --games 1 --bots easy,easy", "2 levels"},
             {"sim hearts --players 4 --games 1 --rule moon=half", "moon"}}) {
        const ToolRun run = runTool(call);
        EXPECT_EQ(run.status, 2) << call;
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.error, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace parlor::test
