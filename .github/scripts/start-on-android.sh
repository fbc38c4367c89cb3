#!/bin/bash
# Usage: start-on-android.sh APK FOLDER
# Takes the app through its life on the emulator or phone that adb sees. It fails if the process
# ends or panics, and leaves a picture of each step, and the log, in FOLDER.
set -euo pipefail
app=${MANGALA_APP_ID:-org.mangala.game}
evidence=$2
mkdir -p "$evidence"
trap 'adb logcat -d > "$evidence/logcat.txt"' EXIT

open() { adb shell am start -W -n "$app/org.mangala.game.GameActivity"; }
in_front() { adb shell dumpsys window | grep "mCurrentFocus=.*$app" > /dev/null; }
survives() {
    sleep "${2:-5}"
    adb exec-out screencap -p > "$evidence/$1.png"
    [ "$(adb shell pidof "$app")" = "$process" ] || { echo "The app ended at: $1"; exit 1; }
}

adb install -r "$1"
adb logcat -c
open
process=$(adb shell pidof "$app")
survives 1-started 30
in_front

adb shell am start -W -a android.intent.action.VIEW -d "'mangala://open?vs=person'"
survives 2-link
adb shell settings put system accelerometer_rotation 0
adb shell settings put system user_rotation 1
survives 3-turned
adb shell settings put system user_rotation 0
adb shell input keyevent HOME
survives 4-in-the-background
open
survives 5-resumed
# The link opened a game, so one step back must stay in the app.
adb shell input keyevent BACK
survives 6-back
in_front

adb logcat -d --pid "$process" > "$evidence/app.txt"
! grep -E 'panicked|FATAL|Quitting the application' "$evidence/app.txt"
