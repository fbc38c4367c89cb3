#!/bin/bash
# Usage: start-on-ios.sh ZIP FOLDER
# Starts the app in an iPhone simulator, sends it to the background and brings it back. It fails if
# the process ends, or a pit cannot be seen and sown after a rest and after the return. It leaves a
# picture of each step, and what the app printed, in FOLDER.
set -euo pipefail
app=${MANGALA_APP_ID:-org.mangala.game}
mkdir -p "$2"
evidence=$(cd "$2" && pwd)

# shellcheck source=.github/scripts/play.sh
. "$(dirname "$0")/play.sh"

shoot() { xcrun simctl io "$phone" screenshot "$1"; }
labels() { axe describe-ui --udid "$phone" | jq -r '.. | objects | (.AXLabel, .AXValue) | strings'; }
touch_label() { axe tap --label "$1" --udid "$phone"; }
survives() {
    sleep "${2:-10}"
    shoot "$evidence/$1.png"
    ps -p "$process" > /dev/null || { echo "The app ended at: $1"; cat "$evidence/app.txt"; exit 1; }
}

unpacked=$(mktemp -d)
ditto -x -k "$1" "$unpacked"
phone=$(xcrun simctl list devices available --json |
    jq -r '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')
xcrun simctl bootstatus "$phone" -b
xcrun simctl install "$phone" "$unpacked/Simulator/Mangala.app"

# It answers "org.mangala.game: 1234".
process=$(xcrun simctl launch --stderr="$evidence/app.txt" "$phone" "$app" | awk '{ print $2 }')
survives 1-started 30
start_game
survives 1-at-rest
sow_first "$evidence/1-sown"
xcrun simctl launch "$phone" com.apple.Preferences
survives 2-in-the-background
xcrun simctl launch "$phone" "$app"
survives 3-resumed
sow_second "$evidence/3-sown-again"
