#!/usr/bin/env bash
# screenshots.sh [NAME...]: takes the pictures in docs/images from the real program; all unless told.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests art
on_desktop "$@"
build test release hitmask_cli burrow tutorial
make_scratch
cd "$root/sprites"
images=$root/docs/images
mkdir -p "$images"
# shellcheck source=scripts/window-steps.sh
. "$root/scripts/window-steps.sh"

# start PROGRAM ARGUMENT...
start() {
    XDG_STATE_HOME=$(mktemp -d -p "$scratch") "$root/build/release/bin/$1" "${@:2}" &
    program=$!
    wait_for_window 'hitmask|Burrow|player at'
    point 0 0
    sleep 1
}

open() {
    start hitmask --size 1100x700 "$@"
}

stop() {
    [ -n "${program:-}" ] || return 0
    kill "$program"
    wait "$program"
    program=
}

# Sets x and y to where a pixel of the scene is in the window, whose zoom must be whole.
find_pixel() {
    find_control origin
    x=$((x + $1 * w + w / 2)) y=$((y - $2 * w - w / 2))
}

point_in_scene() {
    find_pixel "$@"
    point "$x" "$y"
}

# drag_through X,Y...: presses at the first pixel of the scene and lets go at the last.
drag_through() {
    local place
    point_in_scene "${1%,*}" "${1#*,}"
    xdotool mousedown "${button:-1}"
    for place in "$@"; do
        point_in_scene "${place%,*}" "${place#*,}"
        sleep 0.1
    done
    xdotool mouseup "${button:-1}"
}

save() {
    sleep "${2:-1}"
    import -window "$window" -strip -quality 95 "PNG24:$images/$1.png"
}

take_sandbox() {
    open
    save sandbox
}

# The X server leaves the pointer out of a picture, so it is drawn in.
take_drag() {
    start hitmask --size 1280x640 penguin.png imp.png --at 190,10 --zoom 2 --center 203,120 \
        --hide guides
    local frames=() from to step
    local path=("290,120" "236,118" "208,140" "200,106" "290,120")
    point_in_scene 290 120
    xdotool mousedown 1
    for ((leg = 1; leg < ${#path[@]}; leg++)); do
        from=${path[leg - 1]} to=${path[leg]}
        for step in 3 10 22 35 50 65 78 90 97 100; do
            point_in_scene $((${from%,*} + (${to%,*} - ${from%,*}) * step / 100)) \
                $((${from#*,} + (${to#*,} - ${from#*,}) * step / 100))
            sleep 0.3
            import -window "$window" miff:- | convert - -fill white -stroke black -draw \
                "translate $x,$y polygon 0,0 0,17 4,13 7,20 10,19 7,12 12,12" "$scratch/$leg-$step.png"
            frames+=(-delay $((step == 100 ? 80 : 7)) "$scratch/$leg-$step.png")
        done
    done
    xdotool mouseup 1
    convert "$scratch"/*-100.png -append +dither -colors 254 -unique-colors \
        \( -size 1x1 'xc:#FF2D55' \) +append "$scratch/palette.png"
    convert "${frames[@]}" +repage +dither -remap "$scratch/palette.png" -loop 0 -layers Optimize \
        "$images/drag.gif"
}

take_tuning() {
    open mushroom.png --zoom 4 --alpha 60
    click paint
    button=3 drag_through 112,4 112,16 107,17 107,2 101,2 101,18 95,19 95,2
    save tuning
}

take_handles() {
    open gear.png anchor.png --at 74,-20 --zoom 2 --center 112,60
    click Transform
    point_in_scene 140 60
    sleep 0.5
    find_control 'handle turn'
    point "$x" "$y"
    xdotool mousedown 1 mousemove_relative -- -90 0
    save handles
    xdotool mouseup 1
}

take_timeline() {
    open ../examples/fight.json
    save timeline
    mogrify -crop 644x400+176+275 +repage -strip "$images/timeline.png"
}

take_hitboxes() {
    open ../examples/fight.json
    click Mask
    sleep 0.5 # each click moves the controls below it
    click "hitbox attack"
    point 0 0
    save hitboxes
}

# An attack is drawn on a strip, and then the artist inserts two frames before it.
take_retime() {
    cp knight.png "$scratch/hero.png"
    open "$scratch/hero.png" --grid 40x28 --frame 6
    click "Add a hitbox"
    fill_in "pen name" attack
    drag_through 23,5 38,10
    click "Copy to next"
    xdotool key Escape j
    sleep 0.5
    convert knight.png -crop 40x28 +repage \( -clone 4,4 \) -insert 4 -insert 4 +append \
        "PNG32:$scratch/hero.png"
    find_control "Follow the art"
    point 0 0
    save retime
}

take_export() {
    open ../examples/fight.json
    xdotool key r ctrl+e
    save export
    mogrify -gravity center -crop 600x460+0+0 +repage -strip "$images/export.png"
}

take_pieces() {
    open ../examples/fight.json
    xdotool key ctrl+e
    click Godot
    fill_in tolerance 1.5
    point 0 0
    save pieces
    mogrify -gravity center -crop 1000x460+0+0 +repage -strip "$images/pieces.png"
}

take_files() {
    mkdir -p "$scratch/art/foes" "$scratch/art/items"
    cp knight.json knight.png penguin.png "$scratch/art"
    cp imp.png ghost.png "$scratch/art/foes"
    cp heart.png key.png sword.png "$scratch/art/items"
    echo '{"speed": 3}' >"$scratch/art/foes/stats.json"
    echo 'version https://git-lfs.github.com/spec/v1' >"$scratch/art/foes/imp.json"
    open "$scratch/art"
    click error
    click files
    point 0 0
    save files
    mogrify -crop 720x150+190+90 +repage -strip "$images/files.png"
}

take_collision-map() {
    open gear.png anchor.png --at 70,-20 --show map
    save collision-map 3
}

take_bits() {
    open sword.png heart.png --at 6,6 --show bits --view both
    point_in_scene 12 12
    save bits
}

take_play() {
    open builtin:hills.json --zoom 2 --center 300,160
    click dig
    drag_through 240,180 262,160 285,140 310,125 340,110
    xdotool keydown Right sleep 0.7 keyup Right
    save play
}

take_ledges() {
    start hitmask --size 1280x800 builtin:ledges.json
    sleep 2 # until a blade is coming up on the right
    drag_through 104,56 180,200 250,310
    point 0 0
    save ledges 0.6
}

take_swarm() {
    open builtin:swarm.json --zoom 1
    click Spin
    point 0 0
    save swarm 3
}

take_level() {
    start hitmask --size 1280x700 ../examples/game/level.tmx
    click "split ledge"
    click "split ladder"
    point 0 0
    save level
}

take_burrow() {
    start burrow
    xdotool key r
    point 300 400
    xdotool keydown Right sleep 2.3 keyup Right click --repeat 3 --delay 400 1 sleep 0.5
    save burrow
}

take_tutorial() {
    mkdir "$scratch/first-game"
    cp imp.png "$scratch/first-game/enemy.png"
    cp ghost.png "$scratch/first-game/player.png"
    cd "$scratch/first-game"
    start hitmask enemy.png player.png
    place_the_player
    point 0 0
    save tutorial-overlap
    lower_the_alpha
    shrink_the_mask
    point 0 0
    save tutorial-tuned
    choose_the_export
    point 0 0
    save tutorial-export
    mogrify -gravity center -crop 600x460+0+0 +repage -strip "$images/tutorial-export.png"
    export_and_save
    stop
    start tutorial
    # The count is in the title bar, so this picture has the window's frame.
    import -frame -window "$window" -strip -quality 95 "PNG24:$images/tutorial-game.png"
    cd "$root/sprites"
}

# render NAME ARGUMENT...
render() {
    "$root/build/release/bin/hitmask" render "${@:2}" --size 640x360 -o "$images/$1.png"
}

take_guide() {
    local planet=(planet.png ball.png --at "150,300" --zoom 3 --center "185,330")
    render guide-methods penguin.png imp.png --at 165,100 --hide guides --show method-box,method-circle
    render guide-contact "${planet[@]}" --hide guides --show contact
    render guide-map "${planet[@]}" --hide guides,counts --show map
}

[ $# != 0 ] || set -- sandbox drag tuning handles timeline hitboxes retime export pieces files \
    collision-map bits play ledges swarm level burrow tutorial guide
for name in "$@"; do
    say "--- $name"
    "take_$name"
    stop
done
