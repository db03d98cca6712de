#include "platform/storage/safe_file.h"

namespace parlor::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrevious = ".previous";
// The last version that is known to be on the disk, while the two after it may not be.
constexpr std::string_view kFlushed = ".flushed";

// The bytes that the reader took.
Expected<std::string, FileFault> attempt(const Path& file, const SafeFile::Reader& reader) {
    auto bytes = readFile(file);
    if (const auto fault = bytes ? reader(*bytes) : std::nullopt) {
        return *fault;
    }
    return bytes;
}

bool isDamage(const FileFault& fault) {
    return fault.kind == FileFault::Kind::Damaged || fault.kind == FileFault::Kind::TooLarge;
}

}  // namespace

Path SafeFile::sibling(std::string_view suffix) const {
    return Path(path_).concat(suffix);
}

Path SafeFile::keepAside(const Path& file, std::string_view label, std::error_code& error) const {
    Path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = sibling("." + std::string(label) + "-" + std::to_string(number));
    }
    fs::rename(file, aside, error);
    return error ? Path() : aside;
}

SafeFile::~SafeFile() {
    if (std::error_code ignored; flusher_.wait()) {
        fs::remove(sibling(kFlushed), ignored);
    }
}

SafeFile::Outcome SafeFile::load(const Reader& reader) {
    if (unwritten_) {
        return {.loaded = !reader(*unwritten_)};
    }
    Outcome outcome;
    holdsUnread_ = false;
    for (const Path& file : {path_, sibling(kPrevious), sibling(kFlushed)}) {
        const auto bytes = attempt(file, reader);
        if (bytes) {
            outcome.loaded = true;
            if (kind_ == Kind::Record && !outcome.unread) {
                mendTwin(file == path_ ? sibling(kPrevious) : path_, *bytes);
            }
            break;
        }
        const FileFault& fault = bytes.error();
        if (fault.kind == FileFault::Kind::Missing) {
            continue;
        }
        outcome.fault = outcome.fault.value_or(fault);
        std::error_code error;
        if (isDamage(fault) && !outcome.unread) {
            const Path aside = keepAside(file, "damaged", error);
            outcome.keptAside = outcome.keptAside.empty() ? aside : outcome.keptAside;
        }
        holdsUnread_ = outcome.unread = outcome.unread || error || !isDamage(fault);
        if (!isDamage(fault) && kind_ == Kind::Game) {
            break;
        }
    }
    return outcome;
}

void SafeFile::mendTwin(const Path& twin, const std::string& bytes) {
    if (const auto held = readFile(twin); !held || *held != bytes) {
        writeOnce(bytes);
    }
}

std::optional<std::string> SafeFile::write(std::string_view bytes) {
    if (holdsUnread_ && kind_ == Kind::Record) {
        return "The file that is there could not be read";
    }
    unwritten_ = bytes;
    return retry();
}

std::optional<std::string> SafeFile::retry() {
    for (int copies = kind_ == Kind::Record ? 2 : 1; unwritten_ && copies > 0; --copies) {
        if (auto reason = writeOnce(*unwritten_)) {
            return reason;
        }
    }
    unwritten_.reset();
    return std::nullopt;
}

std::optional<std::string> SafeFile::writeOnce(std::string_view bytes) {
    if (bytes.size() > kLargestFile) {
        return "The file would be larger than 1 MiB";
    }
    std::error_code error;
    fs::create_directories(path_.parent_path(), error);
    const Path next = sibling(".next");
    if (auto reason = error ? error.message() : writeFile(next, bytes, Written::ToSystem)) {
        return reason;
    }
    // These files hold hands, PINs and keys. Not every file system has permissions.
    std::error_code ignored;
    fs::permissions(next, fs::perms::owner_read | fs::perms::owner_write, ignored);
    flusher_.renew([&](int ahead) {
        rotate(ahead, error);
        if (!error) {
            holdsUnread_ = false;
            fs::rename(next, path_, error);
        }
        return !error;
    });
    return error ? std::optional(error.message()) : std::nullopt;
}

// A process killed after this leaves only the previous version, which load() takes.
void SafeFile::rotate(int ahead, std::error_code& error) {
    const Path previous = sibling(kPrevious);
    for (const Path& file : {path_, previous}) {
        if (!error && holdsUnread_ && fs::exists(file, error)) {
            keepAside(file, "unread", error);
        }
    }
    if (error || !fs::exists(path_, error)) {
        return;
    }
    if (ahead == 0) {
        fs::remove(sibling(kFlushed), error);
    } else if (ahead == 1 && fs::exists(previous, error)) {
        fs::rename(previous, sibling(kFlushed), error);
    }
    if (!error) {
        fs::rename(path_, previous, error);
    }
}

// The oldest version goes first, or a kill in between would bring it back.
void SafeFile::remove() {
    unwritten_.reset();
    for (const Path& file : {sibling(kFlushed), sibling(kPrevious), path_}) {
        if (std::error_code ignored; !holdsUnread_) {
            fs::remove(file, ignored);
        }
    }
}

}  // namespace parlor::platform
