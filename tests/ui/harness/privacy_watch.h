#pragma once

#include <QHash>
#include <QStringList>

#include "tests/ui/harness/phone.h"

namespace parlor::test {

// Searches every frame's whole item tree, hidden items and accessible names included, for a card
// that whoever holds the phone may not see. It takes the truth from the save on disk, and the
// holder from who last held the curtain's button, so it trusts nothing that the screen was told.
class PrivacyWatch {
public:
    struct Scene {
        const Table* table = nullptr;
        Seat holder = kOnlooker;
    };
    // Asked at a table, in place of the save and the curtain's button. Nothing skips the frame.
    using Witness = std::function<std::optional<Scene>()>;

    explicit PrivacyWatch(Phone& phone, Witness witness = {});
    ~PrivacyWatch();

    // Searches now, as if a frame were drawn: a screen reader does not wait for one.
    void inspect();

    const QStringList& leaks() const { return leaks_; }
    int frames() const { return frames_; }
    // Frames in which it found a secret card with its rightful holder: proof that it can see them.
    int framesWithSecrets() const { return framesWithSecrets_; }

private:
    struct Mentions {
        // As a face, a picture or a move; and in words.
        CardSet shown;
        CardSet told;
        // The last that had any.
        QString text;
    };

    Scene usualScene() const;
    void search(const QVariant& value, Mentions& mentions);
    Mentions mentionsBy(QQuickItem* item);

    Phone& phone_;
    Witness witness_;
    // In this language.
    QString language_;
    QHash<QString, Mentions> known_;
    // By type: how many properties it has, and which of them can hold text.
    QHash<QByteArray, std::pair<int, QList<int>>> textProperties_;
    QStringList leaks_;
    int frames_ = 0;
    int framesWithSecrets_ = 0;
};

}  // namespace parlor::test
