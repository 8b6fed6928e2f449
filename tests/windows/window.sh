#!/usr/bin/env bash
# window.sh WINDOWS_PROGRAM LINUX_PROGRAM: drags a sprite under Wine, and saves and opens through
# the system's dialog.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

windows=$1
linux=$2
mkdir "$WINEPREFIX/drive_c/игра"
cd "$WINEPREFIX/drive_c/игра"
cp "$root/sprites/heart.png" сердце.png
cp "$root/sprites/square.png" квадрат.png

# open_window SCALE ARGUMENT...: sets the middle of the view, in the screen's pixels.
open_window() {
    local scale=$1 x y width height
    quietly wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * scale)) /f
    rm -f layout.txt
    HITMASK_LAYOUT=layout.txt wine "$windows" "${@:2}" &
    program=$!
    wait_for_title ' 0 px overlap - hitmask' >/dev/null
    window=$(xdotool getactivewindow)
    until_true grep -qs ' view$' layout.txt
    read -r x y width height _ < <(grep ' view$' layout.txt)
    middle_x=$((scale * (x + width / 2)))
    middle_y=$((scale * (y + height / 2)))
}

until_true() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || die "never came true: $*"
        sleep 0.1
    done
}

# answer_dialog KEYS TITLE NAME
answer_dialog() {
    xdotool key "$1"
    wait_for_title "$2" >/dev/null
    xdotool type -- "$3"
    xdotool key Return
}

count=$("$linux" overlap сердце.png квадрат.png --at 4,3 --json | sed -n 's/.*"count": *\([0-9]*\).*/\1/p')
[ "$count" -gt 0 ] || die "the sprites do not overlap on Linux"

for scale in 1 2; do
    open_window $scale 'c:\игра\сердце.png' квадрат.png --at 24,3 --zoom 8 --center 28,7 --size 700x420
    xdotool mousemove --window "$window" "$middle_x" "$middle_y" mousedown 1 \
        mousemove_relative -- -80 10 mousemove_relative -- -80 -10 mouseup 1
    wait_for_title " $count px overlap" >/dev/null

    answer_dialog ctrl+s 'Save the scene' ''
    until_true test -f untitled.json
    wait_for_title " $count px overlap" >/dev/null
    grep -qF '"сердце.png"' untitled.json || die "the scene's paths are not relative"
    mv untitled.json moved.json
    answer_dialog ctrl+o '^Open' moved.json
    wait_for_title "^moved.* - $count px overlap" >/dev/null
    xdotool key alt+F4
    wait "$program"
done
say "The window works at 100 % and 200 %."
