package org.parlor;

import android.app.Activity;
import android.content.Context;
import android.provider.Settings;
import android.view.WindowManager;
import android.widget.Toast;

/** The window, for platform/device. Called on Qt's thread. */
public final class Screen {
    private Screen() {}

    public static void keepAwake(Context context, boolean on) {
        setFlag((Activity) context, WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON, on);
    }

    public static void keepPrivate(Context context, boolean on) {
        setFlag((Activity) context, WindowManager.LayoutParams.FLAG_SECURE, on);
    }

    public static float fontScale(Context context) {
        return context.getResources().getConfiguration().fontScale;
    }

    /** This is what "Remove animations" sets. */
    public static boolean reducedMotion(Context context) {
        return Settings.Global.getFloat(
                context.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f;
    }

    /** Android's own prompts have no place for the app's reason, so it is shown beside them. */
    public static void explain(Context context, String reason) {
        ((Activity) context).runOnUiThread(
                () -> Toast.makeText(context, reason, Toast.LENGTH_LONG).show());
    }

    private static void setFlag(Activity activity, int flag, boolean on) {
        activity.runOnUiThread(() -> activity.getWindow().setFlags(on ? flag : 0, flag));
    }
}
