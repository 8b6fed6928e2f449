# shellcheck shell=bash
# Drives the sandbox's window with xdotool, for the scripts that check the manual and take its
# pictures. Source it after make_scratch.

export HITMASK_LAYOUT=${scratch:?}/layout HITMASK_FILE_DIALOG=own

# wait_until WHAT COMMAND...: repeats the command until it succeeds. The limit only ends a hang.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        [ $SECONDS -lt $deadline ] || die "gave up waiting for $1"
        sleep 0.05
    done
}

# Waits for a window whose title matches a pattern, and aims the functions below at it.
wait_for_window() {
    wait_for_title "$1" >"$scratch/title"
    window=$(xdotool getactivewindow)
}

point() {
    xdotool mousemove --window "$window" "$1" "$2"
}

# Sets x, y, w and h to a control's place, or fails if the window does not show it now.
shows_control() {
    [ -f "$HITMASK_LAYOUT" ] &&
        read -r x y w h < <(awk -v name="$1" '{ place = int($1) " " int($2) " " int($3) " " int($4)
            sub(/^[^ ]+ [^ ]+ [^ ]+ [^ ]+ /, "") } $0 == name { print place }' "$HITMASK_LAYOUT")
}

lacks_control() {
    ! shows_control "$1"
}

find_control() {
    wait_until "a control named '$1'" shows_control "$1"
}

click() {
    find_control "$1"
    point $((x + w / 2)) $((y + h / 2))
    xdotool click 1
}

# fill_in CONTROL TEXT
fill_in() {
    click "$1"
    xdotool key ctrl+a type -- "$2"
    xdotool key Return
}

# Answers the window's own file dialog.
save_as() {
    fill_in 'file name' "$1"
    wait_until "$1" test -f "$1"
    wait_until 'the dialog to close' lacks_control 'file name'
}

# What docs/tutorial.md tells its reader to do in the sandbox, in order.

place_the_player() {
    click Transform
    fill_in x 160
    fill_in y 95
}

lower_the_alpha() {
    click both
    fill_in alpha 60
}

shrink_the_mask() {
    fill_in grow -3
}

choose_the_export() {
    click export
    click 'All, as one pack'
}

export_and_save() {
    click 'Export…'
    save_as masks.hmk
    click save
    save_as scene.json
    wait_for_title '^scene - ' >"$scratch/title"
}
