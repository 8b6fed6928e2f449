#!/usr/bin/env bash
# Fails if an include or a call in src reaches against the order of the folders, or closes a circle.
# Includes alone would miss a call to a function that a shared or public header declares, so the
# calls are read from the symbols in the release build's object files.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

# A folder may use itself and those before it. Nothing else uses the library's insides.
order=(
    core/{base,bits,kernels,pose,shape,mask,pack,geometry,query,motion,world,world/{step,movement}}
    support support/{os,json}
    assets/{image,recipe,sheet,formats,formats/{aseprite,map,tiled,ldtk},bake,lint,export,inventory}
    scene scene/{folders,file}
    ui
    editor/{viewport,document,probes,tools,stage,session,actions,controls,inspector,panels} editor
    desktop
    cli
)

# Prints "FILE HEADER" for each of the project's own includes.
list_includes() {
    (cd "$root/src" && grep -r --include='*.[ch]' '^#include "' -- *) |
        sed 's/:#include "/ /; s/".*//'
}

# Prints "FILE SYMBOL TYPE" for each global symbol. The type is U where the file only uses it, T
# where it defines a function, and another letter for data. Generated files are left out.
list_symbols() {
    cd "$root/build/release"
    grep -F -- "-c $root/src/" compile_commands.json | sed 's/.* -o \(.*\) -c .*/\1/' |
        xargs nm --extern-only --portability --print-file-name |
        sed 's|^src/||; s|CMakeFiles/[^/]*/||; s|\.o:||'
}

# Turns a list of symbols into "USER DEFINER SYMBOL TYPE".
links() {
    awk '$3 == "U" { uses[$1 " " $2]; next }
        { definer[$2] = $1; type[$2] = $3 }
        END {
            for (use in uses) {
                split(use, part)
                if (part[2] in definer) print part[1], definer[part[2]], part[2], type[part[2]]
            }
        }' "$1" | sort
}

# Reads includes, or links.
against_order() {
    awk -v order="${order[*]}" '
        function folder(path) { sub(/\/[^\/]*$/, "", path); return path }
        BEGIN { for (i = split(order, names); i > 0; i--) rank[names[i]] = i }
        !(folder($1) in rank) { print $1 ": its folder has no place in the order"; next }
        !(folder($2) in rank) { print $1 ": " $2 " is not a path from src"; next }
        rank[folder($2)] > rank[folder($1)] || ($1 !~ /^core\// && $2 ~ /^core\// && $3 !~ /^hmk_/) {
            print $1, $3 ? "may not call " $3 " in" : "may not include", $2
        }'
}

# Reads includes, or links. A module is a .c file together with its .h file.
circles() {
    awk '{ sub(/\.[ch]$/, "", $1); sub(/\.[ch]$/, "", $2); print $1, $2 }' | sort -u |
        { LC_ALL=C tsort 2>&1 || true; } |
        sed -n "s/^tsort: .*loop:/a circle of $1:/p; s/^tsort: /    /p"
}

# faults INCLUDES SYMBOLS
faults() {
    against_order <"$1"
    circles includes <"$1"
    # Only functions are held to the order, since a table, such as that of the readers, lists data
    # from the folders after it.
    links "$2" | grep ' T$' | against_order
    links "$2" | circles calls
}

# must_notice includes|symbols LINE WORDS: with that line added to that list, the report has to gain
# those words.
must_notice() {
    cp includes symbols altered
    echo "$2" >>"altered/$1"
    [[ $(faults altered/includes altered/symbols) == *"$3"* ]] || die "unnoticed in the $1: $2"
}

need app tests
build test release
make_scratch
cd "$scratch"
list_includes >includes
(list_symbols) >symbols
found=$(faults includes symbols)
[ -z "$found" ] || die $'\n'"$found"

mkdir altered
must_notice includes "core/base/memory.c core/query/sweep.h" "may not include"
must_notice includes "cli/main.c core/base/memory.h" "may not include"
must_notice includes "core/query/separation.c core/query/sweep.h" "a circle of includes"
must_notice symbols "core/base/memory.c hmk_world_step U" "may not call"
must_notice symbols "cli/main.c $(grep -o -m 1 'hmki_[a-z_]* T' symbols | tr T U)" "may not call"
must_notice symbols "cli/console.c main U" "a circle of calls"
