#!/usr/bin/env bash
# run.sh BUILD_FOLDER [FILTER]
set -euo pipefail
if ((EUID != 0)); then
    echo "The network tests make network namespaces, so they must run as root." >&2
    exit 1
fi
"$(dirname "${BASH_SOURCE[0]}")/../unpack.sh" "$1/avahi" avahi-daemon

# Their own process namespace ends every daemon with them, however they end.
exec unshare --net --pid --fork --kill-child --mount-proc \
    "$1/tests/links/lan_tests" "--gtest_filter=*${2:-}*"
