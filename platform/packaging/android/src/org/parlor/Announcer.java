package org.parlor;

import android.content.Context;
import android.net.nsd.NsdManager;
import android.net.nsd.NsdServiceInfo;

/** Tells the LAN of one table. C++ polls it, so Android's threads never call into Qt. */
public final class Announcer {
    private final NsdManager manager;
    private final Multicast multicast;
    private final NsdServiceInfo service = new NsdServiceInfo();
    private Attempt attempt;

    public Announcer(Context context, String type, String name, int port) {
        manager = context.getSystemService(NsdManager.class);
        multicast = new Multicast(context);
        service.setServiceType(type);
        service.setServiceName(name);
        service.setPort(port);
    }

    /** Adds to the TXT record, before the first poll. */
    public void put(String key, String value) {
        service.setAttribute(key, value);
    }

    /** Starts, or starts again after a failure. Returns false if the last attempt failed. */
    public boolean poll() {
        boolean failed = attempt != null && attempt.failed;
        if (attempt == null || failed) {
            attempt = new Attempt();
            try {
                manager.registerService(service, NsdManager.PROTOCOL_DNS_SD, attempt);
            } catch (RuntimeException refused) {
                attempt.failed = true;
            }
        }
        return !failed;
    }

    public void close() {
        multicast.release();
        if (attempt != null && !attempt.failed) {
            manager.unregisterService(attempt);
        }
    }

    private static final class Attempt implements NsdManager.RegistrationListener {
        volatile boolean failed;

        @Override
        public void onRegistrationFailed(NsdServiceInfo service, int error) {
            failed = true;
        }

        @Override
        public void onServiceRegistered(NsdServiceInfo service) {}

        @Override
        public void onServiceUnregistered(NsdServiceInfo service) {}

        @Override
        public void onUnregistrationFailed(NsdServiceInfo service, int error) {}
    }
}
