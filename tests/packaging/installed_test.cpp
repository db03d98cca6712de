// What the Debian package holds, unpacked and run away from the sources and the build.
#include <QDeadlineTimer>
#include <QProcess>

#include "core/storage/save.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

constexpr int kMinutes = 60'000;

// Throws unless the program succeeds.
std::string outputOf(const ScratchFolder& folder, const std::vector<std::string>& command) {
    QStringList words;
    for (const std::string& word : command) {
        words.append(QString::fromStdString(word));
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.path()));
    process.setProcessChannelMode(QProcess::MergedChannels);
    const QString program = words.takeFirst();
    process.start(program, words);
    const bool finished = process.waitForFinished(10 * kMinutes);
    std::string output = process.readAll().toStdString();
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(command.front() + " failed: " + output);
    }
    return output;
}

TEST(Installed, TheLibraryServesAProgramInCAndShowsNothingElse) {
    const ScratchFolder folder;
    const std::string prefix = folder / "prefix";
    outputOf(folder,
             {"cmake", "--install", PARLOR_BUILD, "--component", "library", "--prefix", prefix});
    outputOf(folder, {"cmake", "-GNinja", "-S", PARLOR_LIBRARY_USER, "-B", "user",
                      "-DCMAKE_PREFIX_PATH=" + prefix});
    outputOf(folder, {"cmake", "--build", "user"});
    EXPECT_EQ(outputOf(folder, {folder / "user/library_test"}), "");

    const std::string needs = outputOf(folder, {"ldd", "user/library_test"});
    EXPECT_THAT(needs, HasSubstr(prefix));
    EXPECT_THAT(needs, Not(HasSubstr("Qt")));
    EXPECT_EQ(
        outputOf(folder, {"nm", "--dynamic", "--defined-only", "--just-symbols", PARLOR_LIBRARY}),
        "parlor_command\nparlor_create\nparlor_free\n");
}

TEST(Installed, TheDebianPackageHasALauncherAndPlaysAGame) {
    const ScratchFolder folder;
    outputOf(folder, {"cpack", "--config", std::string(PARLOR_BUILD) + "/CPackConfig.cmake", "-B",
                      folder.path(), "-D", "CPACK_DEBIAN_FILE_NAME=parlor.deb"});
    const std::string needs = outputOf(folder, {"dpkg-deb", "--field", "parlor.deb", "Depends"});
    EXPECT_THAT(needs, HasSubstr("libqt6quick6"));
    EXPECT_THAT(needs, HasSubstr("libutf8proc"));
    EXPECT_THAT(needs, HasSubstr("qml6-module-qtquick-templates"));
    outputOf(folder, {"dpkg-deb", "--extract", "parlor.deb", "."});
    EXPECT_EQ(outputOf(folder, {"desktop-file-validate", "usr/share/applications/parlor.desktop"}),
              "");
    EXPECT_THAT(contentsOf(folder / "usr/share/icons/hicolor/scalable/apps/parlor.svg"),
                HasSubstr("<svg"));
    EXPECT_THAT(outputOf(folder, {folder / "usr/bin/parlor-cli", "sim", "war", "--players", "2",
                                  "--games", "3"}),
                HasSubstr(R"("finished":3)"));

    overwrite(folder / "hearts.save",
              encodeSave(deal("hearts passing=none deals=1", {"2C", "3C", "4H"}).game(),
                         playersOf("bbb")));
    QProcess app;
    app.setWorkingDirectory(QString::fromStdString(folder.path()));
    QProcessEnvironment bare;
    bare.insert("QT_QUICK_BACKEND", "software");
    bare.insert("LANG", "C.UTF-8");
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"}) {
        bare.insert(name, app.workingDirectory());
    }
    app.setProcessEnvironment(bare);
    app.start(QString::fromStdString(folder / "usr/bin/parlor"),
              {"-platform", "offscreen", "--data", ".", "--continue", "hearts"});
    const auto over = [&] {
        const auto saved = decodeSave(contentsOf(folder / "hearts.save"));
        return saved && saved->game->table().result.has_value();
    };
    const QDeadlineTimer deadline(2 * kMinutes);
    while (!over() && !app.waitForFinished(50) && !deadline.hasExpired()) {
    }
    EXPECT_EQ(app.state(), QProcess::Running);
    app.kill();
    app.waitForFinished();
    EXPECT_TRUE(over());
    EXPECT_THAT(app.readAllStandardError().toStdString(), Not(HasSubstr("qrc:")));
}

}  // namespace
}  // namespace parlor::test
