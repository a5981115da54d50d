#!/usr/bin/env bash
# The real window's first frame, memory and idle processor use, beside an empty Bevy window's.
# Needs `Xvfb -s 0` as the display, xdotool and ImageMagick, after `cargo build --release --bins --examples`.
set -euo pipefail
release=${CARGO_TARGET_DIR:-target}/release
seconds=${1:-60}
WUZI_HOME=$(mktemp -d)
export WUZI_HOME
trap 'rm -rf "$WUZI_HOME"' EXIT

ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }
now() { date +%s%3N; }
is_dark() { [ "$(import -window root -crop 1x1+5+5 -format '%[max]' info:)" = 0 ]; }

# Starts a program, presses some keys in it, and then leaves it alone.
measure() {
  local name=$1 keys=$2
  shift 2
  local start
  start=$(now)
  "$@" >/dev/null 2>&1 &
  local pid=$!
  while is_dark; do sleep 0.05; done
  local first=$(($(now) - start))
  xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --pid "$pid" --name . | tail -n 1)"
  sleep 3
  # shellcheck disable=SC2086
  xdotool key --delay 700 $keys
  sleep 5
  local before
  before=$(ticks "$pid")
  sleep "$seconds"
  awk -v name="$name" -v first="$first" -v used=$(($(ticks "$pid") - before)) -v all=$((seconds * $(getconf CLK_TCK))) \
    '/VmRSS/ { printf "%-24s %5d ms %4.0f MiB %6.2f%% of a core\n", name, first, $2 / 1024, 100 * used / all }' "/proc/$pid/status"
  kill "$pid"
  wait "$pid" || true
}

# The top half of the board, in a pattern that has no three in a row.
awk 'BEGIN {
  printf "{\"format\":\"wuzi\",\"version\":1,\"size\":\"100\",\"line\":5,\"rule\":\"freestyle\",\"nodes\":[{}"
  for (y = 0; y < 50; y++) for (x = 0; x < 100; x++) if (x % 4 < 2)
    printf ",{\"b\":[%d,%d]},{\"w\":[%d,%d]}", x + y % 2 * 2, y, x + 2 - y % 2 * 2, y
  print "]}"
}' >"$WUZI_HOME/crowded.wuzi"

measure "An empty Bevy window" "z" "$release/examples/measure" empty-window
measure "15x15, two players" "z Up space" "$release/wuzi" --white human
measure "100x100, all in view" "z Up space 0" "$release/wuzi" --size 100 --white human
measure "100x100, 5,000 stones" "s z 0" "$release/wuzi" "$WUZI_HOME/crowded.wuzi" --white human
