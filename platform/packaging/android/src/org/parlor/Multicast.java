package org.parlor;

import android.content.Context;
import android.net.wifi.WifiManager;
import android.os.Build;

/** Up to Android 13, Wi-Fi may drop DNS-SD's packets unless an app holds this lock. */
final class Multicast {
    private WifiManager.MulticastLock lock;

    Multicast(Context context) {
        WifiManager wifi = context.getApplicationContext().getSystemService(WifiManager.class);
        if (wifi != null && Build.VERSION.SDK_INT <= 33) {
            lock = wifi.createMulticastLock("parlor");
            lock.acquire();
        }
    }

    void release() {
        if (lock != null) {
            lock.release();
            lock = null;
        }
    }
}
