#!/usr/bin/env bash
# run.sh BUILD_FOLDER [FILTER]
# Boots Debian's kernel in a virtual machine with no network, where init.sh runs the radio tests.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
build=$(realpath "$1")
debian=$build/radio/debian
root=$build/radio/root

if [[ $(uname -m) != x86_64 ]]; then
    echo "The Bluetooth tests need an x86-64 machine, whose programs they copy." >&2
    exit 1
fi
kernel=$(apt-cache depends linux-image-amd64 | awk '/Depends/ { print $2; exit }')
"$here/../unpack.sh" "$debian" "$kernel" bluez bluez-test-tools busybox-static

# add PROGRAM [PLACE]: with its libraries.
add() {
    install -D "$1" "$root${2:-/bin/$(basename "$1")}"
    { ldd "$1" 2>/dev/null || true; } | { grep -o '/[^ ]*' || true; } |
        xargs -r cp --parents --dereference --update --target-directory "$root"
}

rm -rf "$root"
mkdir -p "$root"/{dev,etc/bluetooth,proc,run,sys,tmp,var/lib}
for program in bin/busybox usr/bin/{btmgmt,btvirt,gatttool} usr/libexec/bluetooth/bluetoothd; do
    add "$debian/$program"
done
add /usr/bin/dbus-daemon
add "$build/tests/links/radio_tests"
add "$build/bin/parlor-cli" "$build/bin/parlor-cli"
install "$here/init.sh" "$root/init"
cp "$here/../bus.conf" "$root/etc"
(cd "$debian" && cp --parents --recursive --target-directory "$root" \
    lib/modules/*/kernel/{crypto,lib,net/rfkill,net/bluetooth,drivers/bluetooth/hci_vhci.ko})
echo 'root:x:0:0::/:/bin/sh' >"$root/etc/passwd"
echo 0123456789abcdef0123456789abcdef >"$root/etc/machine-id"
# The idle link in init.sh would be dropped for not answering a discovery of its services.
printf '[General]\nControllerMode=le\nReverseServiceDiscovery=false\n' >"$root/etc/bluetooth/main.conf"
echo "${2:-*}" >"$root/etc/filter"
(cd "$root" && find . | cpio --create --format newc --owner 0:0 --quiet) >"$build/radio/initramfs"

# Its clock counts instructions, so a busy machine makes it slower but trips no time limit.
timeout --foreground 1800 qemu-system-x86_64 -accel tcg -cpu max -m 768 -smp 1 -nic none \
    -icount shift=1,sleep=off -rtc clock=vm \
    -display none -serial stdio -no-reboot -kernel "$debian"/boot/vmlinuz-* \
    -initrd "$build/radio/initramfs" \
    -append 'console=ttyS0 panic=-1 mitigations=off cryptomgr.notests loglevel=1' </dev/null |
    tee "$build/radio/log"
tr -d '\r' <"$build/radio/log" | grep -qxE '[1-9][0-9]* passed, 0 failed'
