# shellcheck shell=bash
# What both start checks do once the app is up. The script that sources this defines:
#   shoot FILE     photographs the screen
#   labels         prints what a screen reader finds, a label a line
#   touch_label L  touches the middle of the control with that label
# A blank screen, a frozen one and a touch that is not heard all fail.

fail() { echo "$1"; exit 1; }

# Whether at least a fifth of the picture is the brown of walnut.
shows_wood() {
    [ "$(convert "$1" -alpha off -resize 10% -fx 'r > g + 0.04 && g > b + 0.03' \
        -format '%[fx:mean > 0.2]' info:)" = 1 ]
}

# Whether two pictures differ in more than a clock's digits would.
differ() {
    [ "$(convert "$1" "$2" -alpha off -compose difference -composite -colorspace gray \
        -threshold 10% -format '%[fx:mean > 0.004]' info:)" = 1 ]
}

await_label() {
    for _ in $(seq 20); do
        labels | grep -Fx -- "$1" > /dev/null && return
        sleep 3
    done
    fail "The screen never had: $1"
}

sees_board() {
    shoot "$1"
    shows_wood "$1" || fail "No board is drawn in $1"
}

# From Home, with nothing stored: starts a game of Mangala.
start_game() {
    await_label Play
    touch_label Play
    await_label "Your pit 4: 4 stones"
}

# Usage: sow LABEL LABEL_AFTERWARDS PICTURE_NAME
sow() {
    sees_board "$3-before.png"
    touch_label "$1"
    await_label "$2"
    sees_board "$3.png"
    differ "$3-before.png" "$3.png" || fail "The board did not change in $3.png"
}

# The first ends in the store, so the player moves again. No reply to the second can add to the
# store, which has its second stone.
sow_first() { sow "Your pit 4: 4 stones" "Your store: 1 stone" "$1"; }
sow_second() { sow "Your pit 5: 5 stones" "Your store: 2 stones" "$1"; }
