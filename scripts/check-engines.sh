#!/usr/bin/env bash
# Loads exported shapes into Godot, Box2D and Phaser, and compares each with the masks at every pixel.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests engines node
make_scratch
bin=$root/build/release/bin
build test release hitmask_cli awkward_pack describe_pack

copy_repository "$scratch/repository"
js=$scratch/repository/js
cd "$js"
quietly npm ci --ignore-scripts --no-audit --no-fund
quietly npx tsc --strict --target es2022 --module nodenext --types node --outDir out tests/physicseditor.ts
cd ../tests/engines
quietly g++ -std=c++17 -O2 -Wall -Wextra -Wconversion -Werror box2d.cpp -lbox2d -ljansson -o box2d

# in_godot SCENE NODE CLASS. Godot reports a fault in a scene and goes on, so all that it says counts.
in_godot() {
    local output
    output=$(LANG=en_US HOME=$scratch SCENE=$PWD/$1 NODE=$2 CLASS=$3 EXPECTED=$PWD/expected.json \
        timeout 300 godot3-server -s godot.gd 2>&1 | grep -v '^Godot Engine\|^ *$') || true
    [ "$output" = agrees ] || die "Godot differs on $1: $output"
}

# check CLASS FILE [OPTION...]: exactly, and then simplified, where only pixels near an edge may differ.
check() {
    local class=$1 tolerance
    shift
    quietly "$bin/hitmask" export "$@" --pack-version 2 -o masks.hmk
    for tolerance in 0 1.5; do
        "$bin/describe_pack" masks.hmk "$([ $tolerance = 0 ] && echo 0 || echo 2)" >expected.json
        quietly "$bin/hitmask" export "$@" --tolerance $tolerance --format polygons -o polygons.json
        quietly "$bin/hitmask" export "$@" --tolerance $tolerance --format physicseditor -o bodies.json
        quietly "$bin/hitmask" export "$@" --tolerance $tolerance -o shapes.tscn
        ./box2d polygons.json expected.json || die "Box2D differs on $* at $tolerance"
        node "$js/out/physicseditor.js" bodies.json expected.json ||
            die "Phaser differs on $* at $tolerance"
        [ -z "$class" ] || in_godot shapes.tscn . "$class"
    done
}

"$bin/awkward_pack" >awkward.hmk
check Area2D awkward.hmk
check Area2D "$root/examples/fight.json" --sprite knight
check Area2D "$root/sprites/gear.png" --origin center --rotate 20 --max-points 3
check StaticBody2D "$root/examples/game/level.ldtk" --split ladder

# All of a scene in one file, where each sprite is a child of the root.
check "" "$root/examples/fight.json"
for sprite in hero knight; do
    quietly "$bin/hitmask" export "$root/examples/fight.json" --sprite $sprite -o masks.hmk
    "$bin/describe_pack" masks.hmk 2 >expected.json
    in_godot shapes.tscn $sprite Area2D
done
