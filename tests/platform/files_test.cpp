#include "platform/storage/files.h"

#include "tests/support/scratch_folder.h"
#include "tests/support/test_table.h"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, WritingThroughALinkKeepsTheLinkAndTheFilesPermissions) {
    const ScratchFolder folder;
    overwrite(folder / "file", "old");
    const auto ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "file", ownerOnly);
    fs::create_symlink("file", folder / "link");
    EXPECT_EQ(platform::writeFile(folder / "link", "new"), std::nullopt);
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(*platform::readFile(folder / "file"), "new");
    EXPECT_EQ(fs::status(folder / "file").permissions(), ownerOnly);
}

TEST(Files, NeitherAKilledWriteNorAFailedOneLeavesLitterForLong) {
    const ScratchFolder folder;
    overwrite(folder / ".file.draft", "cut off");
    EXPECT_EQ(platform::writeFile(folder / "file", "old"), std::nullopt);
    {
        const FullDisk full;
        EXPECT_NE(platform::writeFile(folder / "file", "longer"), std::nullopt);
    }
    EXPECT_THAT(folder.names(), ElementsAre("file"));
    EXPECT_EQ(contentsOf(folder / "file"), "old");
}

TEST(Files, AFolderOrAMissingOneIsNamedAsTheCause) {
    const ScratchFolder folder;
    EXPECT_EQ(platform::readFile(folder.path()).error().describe(), "is not a file");
    EXPECT_THAT(platform::writeFile(folder.path(), "x").value_or(""), HasSubstr("not a file"));
    EXPECT_THAT(platform::writeFile(folder / "no/file", "x").value_or(""), HasSubstr("No such"));
}

}  // namespace
}  // namespace parlor::test
