#!/bin/busybox sh
# shellcheck shell=dash
# The virtual machine's only job: run each radio test with four fresh virtual controllers.
/bin/busybox --install -s /bin
export PATH=/bin LANG=C.UTF-8 GTEST_COLOR=no
export DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus PARLOR_TEST_OWN_BUS=1
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
ip link set lo up
depmod
modprobe -a sha512_generic ctr drbg ecb cmac ecdh_generic algif_hash algif_skcipher hci_vhci
dbus-daemon --config-file=/etc/bus.conf --fork

# btmgmt gives up as soon as its input ends.
manage() {
    sleep 1 | btmgmt --index "$@"
}

start_radios() {
    btvirt -L -l4 >/dev/null &
    controllers=$!
    until [ -e /sys/class/bluetooth/hci3 ]; do sleep 0.2; done
    bluetoothd --nodetach --noplugin '*' >/dev/null 2>&1 &
    daemon=$!
    for index in 0 1 2 3; do
        until manage $index info | grep -q 'current settings: powered'; do
            manage $index power on >/dev/null
        done
    done
    # btvirt 5.66 forwards a sender's connection handle unchanged, so both ends must happen to
    # use the same one. An idle link from adapter 2 makes the host's second link match it.
    manage 3 connectable on >/dev/null
    manage 3 advertising on >/dev/null
    gatttool --adapter hci2 --device 00:AA:01:03:00:03 --listen --char-read --handle 1 >/dev/null &
    idler=$!
    until manage 2 con | grep -q 00:AA:01:03:00:03; do :; done
}

stop_radios() {
    kill "$idler" "$daemon" "$controllers"
    wait
    rm -rf /var/lib/bluetooth
}

passed=0
failed=0
for test in $(radio_tests --gtest_list_tests "--gtest_filter=*$(cat /etc/filter)*" |
    awk '/^[^ ]/ { suite = $1 } /^ / { print suite $1 }'); do
    start_radios
    if radio_tests "--gtest_filter=$test" >/tmp/output 2>&1; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
    fi
    sed -n '/^\[ RUN/,/^\[--/p' /tmp/output | grep -v '^\[--'
    stop_radios 2>/dev/null
done
echo "$passed passed, $failed failed"
poweroff -f
