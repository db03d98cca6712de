package org.parlor;

import android.app.Activity;
import android.content.Context;
import android.media.AudioAttributes;
import android.media.AudioManager;
import android.media.SoundPool;
import android.view.HapticFeedbackConstants;

/** Sound and haptics, for platform/feedback. Called on Qt's thread. */
public final class Feedback {
    private final Activity activity;
    private final SoundPool sounds = new SoundPool.Builder()
            .setMaxStreams(6)
            .setAudioAttributes(new AudioAttributes.Builder()
                    .setUsage(AudioAttributes.USAGE_GAME)
                    .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                    .build())
            .build();

    public Feedback(Context context) {
        activity = (Activity) context;
        activity.runOnUiThread(() -> activity.setVolumeControlStream(AudioManager.STREAM_MUSIC));
    }

    /** Returns the sound's number at once, and decodes it in the background. */
    public int load(String path) {
        return sounds.load(path, 1);
    }

    public void play(int sound) {
        sounds.play(sound, 1f, 1f, 1, 0, 1f);
    }

    /** Needs no permission, and obeys the system's switch for touch feedback. */
    public void vibrate(boolean firm) {
        int kind = firm ? HapticFeedbackConstants.LONG_PRESS : HapticFeedbackConstants.CLOCK_TICK;
        activity.runOnUiThread(
                () -> activity.getWindow().getDecorView().performHapticFeedback(kind));
    }

    public boolean silenced() {
        return activity.getSystemService(AudioManager.class).getRingerMode()
                != AudioManager.RINGER_MODE_NORMAL;
    }
}
