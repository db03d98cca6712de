#include "platform/storage/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

// No Qt here, so that the C library needs none.
namespace parlor::platform {
namespace {

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, Closer>;

std::string lastError() {
    return std::generic_category().message(errno);
}

// Makes a file that must not exist yet.
std::optional<std::string> writeThrough(const Path& path, std::string_view bytes, Written written) {
    const OpenFile file(std::fopen(path.c_str(), "wbxe"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 ||
        (written == Written::ToDisk && fsync(fileno(file.get())) != 0)) {
        return lastError();
    }
    return std::nullopt;
}

}  // namespace

Expected<std::string, FileFault> readFile(const Path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) {
        return FileFault{FileFault::Kind::Missing};
    }
    // Reading a pipe or a device might never end.
    if (!error && !is_regular_file(status)) {
        return FileFault{FileFault::Kind::NotAFile};
    }
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        return FileFault{FileFault::Kind::Unreadable, error.message()};
    }
    if (size > kLargestFile) {
        return FileFault{FileFault::Kind::TooLarge};
    }
    std::string bytes(size, '\0');
    const OpenFile file(std::fopen(path.c_str(), "rbe"));
    if (file) {
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        return FileFault{FileFault::Kind::Unreadable, lastError()};
    }
    return bytes;
}

std::optional<std::string> writeFile(const Path& path, std::string_view bytes, Written written) {
    std::error_code error;
    const auto old = std::filesystem::status(path, error);
    if (exists(old) && !is_regular_file(old)) {
        return "Something that is not a file has that name";
    }
    if (exists(old) && access(path.c_str(), W_OK) != 0) {
        return lastError();
    }
    // A link goes on pointing at the file.
    const Path target = exists(old) ? std::filesystem::canonical(path, error) : path;
    // Always the same name, so that killed processes leave no growing litter.
    const Path draft = target.parent_path() / ("." + target.filename().string() + ".draft");
    std::filesystem::remove(draft, error);
    auto reason = writeThrough(draft, bytes, written);
    if (!reason && exists(old)) {
        std::filesystem::permissions(draft, old.permissions(), error);
    }
    if (!reason && std::rename(draft.c_str(), target.c_str()) != 0) {
        reason = lastError();
    }
    if (reason) {
        std::filesystem::remove(draft, error);
    } else if (written == Written::ToDisk) {
        flush(target.parent_path() / ".");
    }
    return reason;
}

bool flush(const Path& path) {
    const OpenFile file(std::fopen(path.c_str(), "rbe"));
    return file && fsync(fileno(file.get())) == 0;
}

Random systemRandom() {
    // Named, because the default may be the processor's generator and not the kernel's.
    std::random_device source("/dev/urandom");
    Random::State state{};
    for (auto& word : state) {
        word = std::uint64_t{source()} << 32 | source();
    }
    return Random(state);
}

}  // namespace parlor::platform
