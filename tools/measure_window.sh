#!/usr/bin/env bash
# The real window's memory and idle processor use, beside an empty Bevy window's. Linux only.
# Needs a display and xdotool, after `cargo build --release --bins --examples`.
set -euo pipefail
release=${CARGO_TARGET_DIR:-target}/release
seconds=${1:-60}
WUZI_HOME=$(mktemp -d)
export WUZI_HOME
trap 'rm -rf "$WUZI_HOME"' EXIT

ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

# Starts a program, presses some keys in it, and then leaves it alone.
measure() {
  local name=$1 keys=$2
  shift 2
  "$@" >/dev/null 2>&1 &
  local pid=$!
  xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --pid "$pid" --name . | tail -n 1)"
  sleep 3
  # shellcheck disable=SC2086
  xdotool key --delay 700 $keys
  sleep 5
  local before
  before=$(ticks "$pid")
  sleep "$seconds"
  awk -v name="$name" -v used=$(($(ticks "$pid") - before)) -v all=$((seconds * $(getconf CLK_TCK))) \
    '/VmRSS/ { printf "%-28s %4.0f MiB %6.2f%% of a core\n", name, $2 / 1024, 100 * used / all }' "/proc/$pid/status"
  kill "$pid"
}

measure "An empty Bevy window" "z" "$release/examples/measure" empty-window
measure "15x15, two players" "z Up space" "$release/wuzi" --white human
measure "100x100, all in view" "z Up space 0" "$release/wuzi" --size 100 --white human
