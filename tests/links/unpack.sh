#!/usr/bin/env bash
# unpack.sh FOLDER PACKAGE...
# Unpacks Debian packages into a folder. Installed, they would start daemons on this machine's own
# network and radio, or change its kernel.
set -euo pipefail
folder=$1
shift
[[ $(cat "$folder/packages" 2>/dev/null) != "$*" ]] || exit 0

downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
download() {
    (cd "$downloads" && apt-get download -qq -o "APT::Sandbox::User=$(id -un)" "$@")
}
if ! download "$@" && ! { ((EUID == 0)) && apt-get update -qq && download "$@"; }; then
    echo "Could not download $*. As root, run apt-get update and try again." >&2
    exit 1
fi
rm -rf "$folder"
mkdir -p "$folder"
for archive in "$downloads"/*.deb; do
    dpkg-deb --extract "$archive" "$folder"
done
echo "$*" >"$folder/packages"
