#include "platform/nearby/discovery.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace parlor::platform {
namespace {

// At four bytes each, still within the 255 of a TXT entry.
constexpr int kLongestText = 48;

QString fitToShow(const QString& text) {
    std::u32string kept;
    for (const char32_t letter : text.simplified().toUcs4()) {
        if (kept.size() < kLongestText && QChar::category(letter) != QChar::Other_Control) {
            kept += letter;
        }
    }
    return QString::fromStdU32String(kept);
}

}  // namespace

TextRecord recordOf(const Posting& posting) {
    return {{"key", posting.key.toUtf8()},
            {"name", fitToShow(posting.hostName).toUtf8()},
            {"game", fitToShow(posting.gameId).toUtf8()}};
}

std::optional<Posting> postingFrom(const TextRecord& record) {
    static const QRegularExpression hexadecimal(R"(\A([0-9a-f]{2}){1,64}\z)");
    const QString key = QString::fromUtf8(record.value("key")).toLower();
    if (!hexadecimal.match(key).hasMatch()) {
        return std::nullopt;
    }
    return Posting{.key = key,
                   .hostName = fitToShow(QString::fromUtf8(record.value("name"))),
                   .gameId = fitToShow(QString::fromUtf8(record.value("game")))};
}

QString serviceName(const Posting& posting, quint16 port) {
    const QByteArray all = recordOf(posting).values().join('\n') + '\n' + QByteArray::number(port);
    return "Parlor-" + QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex().left(12);
}

}  // namespace parlor::platform
