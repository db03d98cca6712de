#include "platform/storage/safe_file.h"

#include "tests/support/scratch_folder.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

class SafeFile : public ::testing::Test {
protected:
    SafeFile() {
        file_.write("first");
        file_.write("second");
    }

    // Text that starts with "!" is damaged, and with "+" is from a newer version.
    platform::SafeFile::Outcome load() { return load(file_); }
    platform::SafeFile::Outcome load(platform::SafeFile& file) {
        return file.load([&](std::string_view bytes) -> std::optional<FileFault> {
            ++reads_;
            if (bytes.starts_with('!') || bytes.starts_with('+')) {
                return FileFault{bytes[0] == '+' ? FileFault::Kind::Newer
                                                 : FileFault::Kind::Damaged};
            }
            loaded_ = bytes;
            return std::nullopt;
        });
    }

    ScratchFolder folder_;
    platform::SafeFile file_{folder_ / "game"};
    std::string loaded_;
    int reads_ = 0;
};

TEST_F(SafeFile, LoadsTheLatestVersion) {
    EXPECT_FALSE(load().fault);
    EXPECT_EQ(loaded_, "second");
    EXPECT_THAT(folder_.names(), ElementsAre("game", "game.previous"));
}

TEST_F(SafeFile, FallsBackFromDamageSaysSoAndKeepsItAside) {
    overwrite(folder_ / "game", "!broken");
    const auto outcome = load();
    EXPECT_EQ(loaded_, "first");
    EXPECT_THAT(outcome.fault.value().describe(), HasSubstr("damaged"));
    file_.write("third");
    EXPECT_EQ(contentsOf(outcome.keptAside), "!broken");
    EXPECT_EQ(contentsOf(folder_ / "game.previous"), "first");
}

TEST_F(SafeFile, KeepsEveryDamagedFile) {
    overwrite(folder_ / "game", "!one");
    overwrite(folder_ / "game.previous", "!two");
    EXPECT_FALSE(load().loaded);
    EXPECT_THAT(folder_.names(), ElementsAre("game.damaged-1", "game.damaged-2"));
}

TEST_F(SafeFile, LeavesANewerFileInPlaceAndNeverOverwritesIt) {
    overwrite(folder_ / "game", "+future");
    const auto outcome = load();
    EXPECT_FALSE(outcome.loaded);
    EXPECT_THAT(outcome.fault.value().describe(), HasSubstr("newer version"));
    EXPECT_EQ(contentsOf(folder_ / "game"), "+future");
    for (const char* bytes : {"a", "b", "c"}) {
        file_.write(bytes);
    }
    EXPECT_EQ(contentsOf(folder_ / "game.unread-1"), "+future");
    EXPECT_EQ(contentsOf(folder_ / "game.unread-2"), "first");
}

TEST_F(SafeFile, RefusesAFileOverOneMebibyteUnread) {
    overwrite(folder_ / "game", std::string(1024 * 1024 + 1, 'x'));
    EXPECT_THAT(load().fault.value().describe(), HasSubstr("1 MiB"));
    EXPECT_EQ(loaded_, "first");
    EXPECT_EQ(reads_, 1);
}

TEST_F(SafeFile, WritesNothingThatItWouldRefuseToLoad) {
    EXPECT_THAT(file_.write(std::string(kLargestFile + 1, 'x')).value_or(""), HasSubstr("1 MiB"));
    EXPECT_EQ(contentsOf(folder_ / "game"), "second");
}

TEST_F(SafeFile, AFullDiskIsReportedAndDestroysNothing) {
    const auto reason = [&] {
        const FullDisk full;
        return file_.write("third");
    }();
    EXPECT_THAT(reason.value_or(""), HasSubstr("too large"));
    EXPECT_EQ(contentsOf(folder_ / "game"), "second");
    EXPECT_EQ(contentsOf(folder_ / "game.previous"), "first");
}

TEST_F(SafeFile, WhatCouldNotBeWrittenIsLoadedAndWrittenLater) {
    {
        const FullDisk full;
        file_.write("third");
    }
    load();
    EXPECT_EQ(loaded_, "third");
    EXPECT_EQ(file_.retry(), std::nullopt);
    EXPECT_FALSE(file_.dirty());
    EXPECT_EQ(contentsOf(folder_ / "game"), "third");
}

TEST_F(SafeFile, ARecordLosesNothingToDamageInEitherCopyAndMendsIt) {
    platform::SafeFile record(folder_ / "record", platform::SafeFile::Kind::Record);
    record.write("first");
    record.write("second");
    for (const char* name : {"record", "record.previous", "record"}) {
        overwrite(folder_ / name, "!broken");
        EXPECT_TRUE(load(record).loaded);
        EXPECT_EQ(loaded_, "second");
        EXPECT_EQ(contentsOf(folder_ / name), "second");
    }
}

TEST_F(SafeFile, ARecordThatCannotBeReadStaysWhereItIsAndItsSpareCopyServes) {
    platform::SafeFile record(folder_ / "game", platform::SafeFile::Kind::Record);
    overwrite(folder_ / "game", "+future");
    EXPECT_TRUE(load(record).unread);
    EXPECT_EQ(loaded_, "first");
    EXPECT_NE(record.write("third"), std::nullopt);
    EXPECT_EQ(contentsOf(folder_ / "game"), "+future");
    EXPECT_EQ(contentsOf(folder_ / "game.previous"), "first");
}

TEST_F(SafeFile, FlushesTheFileAndThenItsFolder) {
    std::vector<platform::Path> flushed;
    platform::SafeFile(folder_ / "other", platform::SafeFile::Kind::Game, [&](const auto& path) {
        flushed.push_back(path);
        return true;
    }).write("first");
    EXPECT_THAT(flushed, ElementsAre(folder_ / "other", folder_.path()));
}

TEST_F(SafeFile, NoWriteWaitsForAStalledDiskAndAPowerCutLeavesAVersionThatGotThere) {
    const ScratchFolder folder;
    overwrite(folder / "game.previous", "safe");
    overwrite(folder / "game", "perhaps safe");
    std::promise<void> disk;
    const std::shared_future<void> moving = disk.get_future();
    platform::SafeFile file(folder / "game", platform::SafeFile::Kind::Game, [&](const auto&) {
        moving.wait();
        return true;
    });
    for (const char* bytes : {"one", "two", "three"}) {
        EXPECT_EQ(file.write(bytes), std::nullopt);
    }
    overwrite(folder / "game", "!lost");
    overwrite(folder / "game.previous", "!lost");
    load(file);
    disk.set_value();
    EXPECT_EQ(loaded_, "safe");
}

TEST_F(SafeFile, AWriteCutOffBetweenItsRenamesLosesOnlyItself) {
    std::filesystem::rename(folder_ / "game", folder_ / "game.previous");
    overwrite(folder_ / "game.next", "third");
    EXPECT_FALSE(load().fault);
    EXPECT_EQ(loaded_, "second");
}

}  // namespace
}  // namespace parlor::test
