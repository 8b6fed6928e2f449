#!/usr/bin/env bash
# Fails if an include in src reaches against the order of the folders, or closes a circle.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

# A folder may include itself and those before it. Nothing else includes the library's insides.
order=(
    core/{base,bits,kernels,pose,shape,mask,pack,geometry,query,motion,world}
    support support/{os,json}
    assets/{image,recipe,sheet,formats,formats/aseprite,formats/tiled,bake,lint,export}
    scene
    ui
    editor/{viewport,document,probes,tools,stage,session,actions,controls,inspector,panels} editor
    desktop
    cli
)

# Prints "FILE HEADER" for each of the project's own includes under a folder.
includes() {
    (cd "$1" && grep -r --include='*.[ch]' '^#include "' -- *) | sed 's/:#include "/ /; s/".*//'
}

against_order() {
    includes "$1" | awk -v order="${order[*]}" '
        function folder(path) { sub(/\/[^\/]*$/, "", path); return path }
        BEGIN { for (i = split(order, names); i > 0; i--) rank[names[i]] = i }
        !(folder($1) in rank) { print $1 ": its folder has no place in the order"; next }
        !(folder($2) in rank) { print $1 ": " $2 " is not a path from src"; next }
        rank[folder($2)] > rank[folder($1)] || ($1 !~ /^core\// && $2 ~ /^core\//) {
            print $1 " may not include " $2
        }'
}

# A module is a .c file together with its .h file.
circles() {
    includes "$1" | sed 's/\.[ch] / /; s/\.h$//' | { tsort 2>&1 || true; } | sed -n 's/^tsort: //p'
}

faults() {
    against_order "$1"
    circles "$1"
}

# must_notice FILE HEADER WORDS: in a copy, that include has to be reported with those words.
must_notice() {
    rm -rf "$scratch/src"
    cp -R "$root/src" "$scratch"
    echo "#include \"$2\"" >>"$scratch/src/$1"
    [[ $(faults "$scratch/src") == *"$3"* ]] || die "$1 could include $2 unnoticed"
}

found=$(faults "$root/src")
[ -z "$found" ] || die $'\n'"$found"

make_scratch
must_notice core/base/heap.c core/query/sweep.h "may not include"
must_notice cli/main.c core/base/heap.h "may not include"
must_notice core/query/separation.c core/query/sweep.h loop
