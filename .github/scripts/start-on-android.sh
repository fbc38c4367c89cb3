#!/bin/bash
# Usage: start-on-android.sh APK FOLDER
# Takes the app through its life on the emulator or phone that adb sees. It fails if the process
# ends or panics, or a pit cannot be seen and sown. It leaves a picture of each step, and the log, in FOLDER.
set -euo pipefail
app=${MANGALA_APP_ID:-org.mangala.game}
evidence=$2
mkdir -p "$evidence"
trap 'adb logcat -d > "$evidence/logcat.txt"' EXIT

# shellcheck source=.github/scripts/play.sh
. "$(dirname "$0")/play.sh"

shoot() { adb exec-out screencap -p > "$1"; }
nodes() { adb exec-out uiautomator dump /dev/tty | tr '<' '\n'; }
labels() { nodes | grep -oE ' (text|content-desc)="[^"]+"' | cut -d '"' -f 2; }
touch_label() {
    read -r left top right bottom < <(nodes | grep -F "content-desc=\"$1\"" |
        grep -oE 'bounds="[^"]+"' | tr -c '0-9\n' ' ')
    adb shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
}
open() { adb shell am start -W -n "$app/org.mangala.game.GameActivity"; }
in_front() { adb shell dumpsys window | grep "mCurrentFocus=.*$app" > /dev/null; }
survives() {
    sleep "${2:-5}"
    shoot "$evidence/$1.png"
    [ "$(adb shell pidof "$app")" = "$process" ] || { echo "The app ended at: $1"; exit 1; }
}

adb install -r "$1"
adb logcat -c
open
process=$(adb shell pidof "$app")
survives 1-started 30
in_front
start_game
sow_first "$evidence/2-sown"

adb shell settings put system accelerometer_rotation 0
adb shell settings put system user_rotation 1
survives 3-turned
sees_board "$evidence/3-turned.png"
adb shell settings put system user_rotation 0
adb shell input keyevent HOME
survives 4-in-the-background
open
survives 5-resumed
sow_second "$evidence/5-sown-again"
adb shell am start -W -a android.intent.action.VIEW -d "'mangala://open?vs=person'"
await_label "Player 1, pit 4: 4 stones"
# The link opened a game, so one step back must stay in the app.
adb shell input keyevent BACK
survives 6-back
in_front

adb logcat -d --pid "$process" > "$evidence/app.txt"
! grep -E 'panicked|FATAL|Quitting the application' "$evidence/app.txt"
