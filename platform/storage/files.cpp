#include "platform/storage/files.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <cerrno>
#include <system_error>

#include "core/match/file_format.h"

namespace parlor::platform {

Expected<std::string, ReadFault> readFile(const Path& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return ReadFault{ReadFault::Kind::Missing, "does not exist"};
    }
    // Reading a pipe or a device might never end.
    if (!info.isFile()) {
        return ReadFault{.description = "is not a file"};
    }
    if (info.size() > qint64{kLargestFile}) {
        return ReadFault{ReadFault::Kind::TooLarge,
                         FileFault{FileFault::Kind::TooLarge}.describe()};
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError) {
        return ReadFault{.description = "cannot be read: " + file.errorString().toStdString()};
    }
    return bytes.toStdString();
}

std::optional<std::string> writeFile(const Path& path, std::string_view bytes) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return "Something that is not a file has that name";
    }
    QSaveFile file(info.filePath());
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly)) {
        return file.errorString().toStdString();
    }
    // commit() would miss a failure to write its own buffer, and Qt has no words for a short write.
    if (file.write(bytes.data(), size) != size || !file.flush()) {
        return std::generic_category().message(errno);
    }
    return file.commit() ? std::nullopt : std::optional(file.errorString().toStdString());
}

Random systemRandom() {
    Random::State state{};
    for (auto& word : state) {
        word = QRandomGenerator::system()->generate64();
    }
    return Random(state);
}

}  // namespace parlor::platform
