#include <gmock/gmock.h>

#include <QCoreApplication>

int main(int argc, char** argv) {
    ::testing::InitGoogleMock(&argc, argv);
    // Keeps the tests, and all that they start, away from this machine's Avahi and Bluetooth.
    if (!qEnvironmentVariableIsSet("PARLOR_TEST_OWN_BUS")) {
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/no-bus");
    }
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
