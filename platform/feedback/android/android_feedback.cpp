#include <QCoreApplication>
#include <QDir>
#include <QHash>
#include <QJniObject>
#include <QStandardPaths>

#include "platform/feedback/feedback.h"

namespace parlor::platform {
namespace {

constexpr auto kJavaFeedback = "org/parlor/Feedback";

class AndroidFeedback final : public Feedback {
public:
    AndroidFeedback() {
        // SoundPool cannot read Qt's resources, so it gets copies.
        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
        for (const QFileInfo& file : QDir(kSoundFolder).entryInfoList({"*.wav"})) {
            const QString copy = cache.filePath(file.fileName());
            QFile::remove(copy);
            if (QFile::copy(file.filePath(), copy)) {
                sounds_[file.baseName()] = feedback_.callMethod<jint>(
                    "load", "(Ljava/lang/String;)I", QJniObject::fromString(copy).object());
            }
        }
    }

    void playSound(const QString& name) override {
        if (sounds_.contains(name)) {
            feedback_.callMethod<void>("play", "(I)V", jint{sounds_.value(name)});
        }
    }

    void vibrate(Haptic strength) override {
        feedback_.callMethod<void>("vibrate", "(Z)V", jboolean{strength == Haptic::Firm});
    }

    bool silenced() const override {
        return feedback_.callMethod<jboolean>("silenced", "()Z") != JNI_FALSE;
    }

private:
    QJniObject feedback_ = QJniObject(kJavaFeedback, "(Landroid/content/Context;)V",
                                      QNativeInterface::QAndroidApplication::context().object());
    QHash<QString, jint> sounds_;
};

}  // namespace

std::unique_ptr<Feedback> systemFeedback() {
    return std::make_unique<AndroidFeedback>();
}

}  // namespace parlor::platform
