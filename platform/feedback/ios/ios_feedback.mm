#import <AVFAudio/AVFAudio.h>
#import <UIKit/UIKit.h>

#include <QDir>

#include "platform/feedback/feedback.h"

namespace parlor::platform {
namespace {

class IosFeedback final : public Feedback {
public:
    IosFeedback() {
        // Ambient sound obeys the silent switch, and lets other music play on.
        [AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:nil];
    }

    void playSound(const QString& name) override {
        NSString* const key = name.toNSString();
        QFile file(QDir(kSoundFolder).filePath(name + ".wav"));
        if (players_[key] == nil && file.open(QIODevice::ReadOnly)) {
            players_[key] = [[AVAudioPlayer alloc] initWithData:file.readAll().toNSData()
                                                          error:nil];
        }
        AVAudioPlayer* const player = players_[key];
        // Starting a player can take longer than a frame.
        dispatch_async(queue_, ^{
          player.currentTime = 0;
          [player play];
        });
    }

    void vibrate(Haptic strength) override {
        [(strength == Haptic::Firm ? firm_ : light_) impactOccurred];
    }

private:
    NSMutableDictionary<NSString*, AVAudioPlayer*>* players_ = [NSMutableDictionary dictionary];
    dispatch_queue_t queue_ = dispatch_queue_create("parlor.sound", DISPATCH_QUEUE_SERIAL);
    UIImpactFeedbackGenerator* light_ =
        [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleLight];
    UIImpactFeedbackGenerator* firm_ =
        [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleHeavy];
};

}  // namespace

std::unique_ptr<Feedback> systemFeedback() {
    return std::make_unique<IosFeedback>();
}

}  // namespace parlor::platform
