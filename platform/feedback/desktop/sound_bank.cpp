#include "platform/feedback/desktop/sound_bank.h"

#include <QAudioDevice>
#include <QDir>
#include <QMediaDevices>
#include <QUrl>

#include "platform/feedback/feedback.h"

namespace parlor::platform {

void SoundBank::load() {
    loaded_ = true;
    if (QMediaDevices::defaultAudioOutput().isNull()) {
        return;
    }
    for (const QFileInfo& file : QDir(kSoundFolder).entryInfoList({"*.wav"})) {
        effects_[file.baseName()].setSource(QUrl("qrc" + file.filePath()));
    }
}

void SoundBank::play(const QString& name) {
    if (!loaded_) {
        load();
    }
    if (const auto effect = effects_.find(name); effect != effects_.end()) {
        effect->second.play();
    }
}

}  // namespace parlor::platform
