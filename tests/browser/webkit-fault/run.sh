#!/bin/sh
# Shows two faults of WebKitGTK 2.50 on x86-64, at its default settings, with nothing of the game's.
# A `wide` function crashes or counts wrongly in about half of the runs, and a `narrow` one in none.
# `xtask/bindgen/src/narrow` says why and avoids both; it can go once WebKit survives this.
# Needs Debian's `wabt` and `libjavascriptcoregtk-4.0-bin`.
set -eu
cd "$(dirname "$0")"
built=$(mktemp -d)
trap 'rm -r "$built"' EXIT

for module in calls frames; do
  awk '{ for (n = /;; repeated$/ ? 20000 : 1; n > 0; n--) print }' $module.wat |
    wat2wasm - -o "$built/$module.wasm"
done

try() {
  jsc count.js -- "$built/$1.wasm" "$2" "$3" "$built/calls.wasm" && end=survived || end=FAILED
  echo "$1.wat, $2: $end"
}
try calls wide 3000
try calls narrow 3000
try frames wide 3
try frames narrow 3
