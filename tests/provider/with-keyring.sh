#!/usr/bin/env bash
# Runs a command beside a session bus and an unlocked keyring of its own, which end with it.
set -euo pipefail

if [[ -n ${CHUNKWRIGHT_TEST_KEYRING:-} ]]; then
    printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null
    exec "$@"
fi
if ! command -v dbus-run-session >/dev/null || ! command -v gnome-keyring-daemon >/dev/null; then
    echo "Skipped: this needs dbus-daemon and gnome-keyring." >&2
    exit 77
fi
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
env -i PATH="$PATH" HOME="$home" XDG_RUNTIME_DIR="$home" CHUNKWRIGHT_TEST_KEYRING=1 dbus-run-session -- "$0" "$@"
