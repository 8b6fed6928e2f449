#!/usr/bin/env bash
# check-docs.sh [--all] [PAGE...]: runs the manual's commands and programs, builds its snippets and
# follows its links. Blocks that compile hitmask once more run only with --all.
# docs/architecture.md has the rules that pages keep to.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests packaging
on_desktop "$@"
all=false
if [ "${1:-}" = --all ]; then
    all=true
    shift
fi
build test release
make_scratch
copy_repository "$scratch/repository"
quietly cmake --install "$root/build/release" --prefix "$scratch/prefix"
# shellcheck source=packaging/completion.bash
. "$root/packaging/completion.bash"
# shellcheck source=scripts/window-steps.sh
. "$root/scripts/window-steps.sh"
read -ra sdl_flags < <(pkg-config --cflags sdl2)

# The tutorial's steps in a window. Its page names each in a `steps:` comment.

# expect_title TEXT CLAIM: the window's title comes to hold the text, as the page claims it will.
expect_title() {
    wait_for_title "$1" >"$scratch/title"
    grep -qwF -- "$2" "$page" || die "$page does not say: $2"
}

use_the_sandbox() {
    wait_for_window ' 0 px overlap'
    place_the_player
    expect_title ' 526 px overlap' 526
    lower_the_alpha
    expect_title ' 744 px overlap' 744
    shrink_the_mask
    expect_title ' 565 px overlap' 565
    choose_the_export
    export_and_save
}

play_the_game() {
    local at_start='player at 160, 95: 565 px overlap' count
    expect_title "^$at_start$" "$at_start"
    count=$(hitmask overlap scene.json scene.json --a-sprite enemy --b-sprite player --at 159,85 --json |
        sed -n 's/.*"count": *\([0-9]*\).*/\1/p')
    xdotool key Left shift+Down
    wait_for_title "^player at 159, 85: $count px overlap$" >"$scratch/title"
}

# The blocks of a page.

opens_window() {
    local program first
    read -r program first _ <<<"$1"
    [ "$program" = hitmask ] && [[ ! $first =~ ^(--help|--version|help)$ ]] &&
        ! _hitmask_commands hitmask | grep -qxF -- "$first"
}

# run_commands LINES. What the last of them prints is left in $scratch/output.
run_commands() {
    local line expected status
    local left_out='^(#|$|sudo |\./run\.sh($| [^-])|\./test\.sh|\.ci/|scripts/)'
    while read -r line; do
        if [[ $line =~ $left_out ]]; then
            continue
        elif opens_window "$line"; then
            stays_open bash -c "exec $line" </dev/null
            continue
        fi
        expected=0 status=0
        [[ ! $line =~ \#\ exits\ ([0-9]) ]] || expected=${BASH_REMATCH[1]}
        eval "$line" </dev/null >"$scratch/output" 2>&1 || status=$?
        [ "$status" = "$expected" ] ||
            die "$page: status $status from: $line"$'\n'"$(cat "$scratch/output")"
    done < <(sed -e :a -e '/\\$/{N;s/\\\n//;ba}' <<<"$1")
}

# run_in_window COMMAND STEPS: starts the command, takes the steps in its window, and closes it.
run_in_window() {
    bash -c "exec $1" </dev/null &
    "$2" </dev/null
    xdotool key alt+F4
    wait $! || die "$page: status $? from: $1"
}

run_program() {
    cc -std=c11 -Wall -Wextra -Wconversion -Werror -xc - -o program -I"$scratch/prefix/include" \
        -L"$scratch/prefix/lib" -lhitmask <<<"$1"
    ./program </dev/null >"$scratch/output" || die "$page: a program ended with status $?"
}

# The snippet becomes the end of a project whose `game` is the first example.
build_cmake_snippet() {
    local project
    project=$(mktemp -d -p .)
    mkdir "$project/external"
    ln -s "$scratch/repository" "$project/external/hitmask"
    ln -s ../sprites "$project/sprites"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game C)' \
        'add_executable(game ../examples/first.c)' "$1" >"$project/CMakeLists.txt"
    quietly cmake -S "$project" -B "$project/build" -G Ninja \
        "-DCMAKE_PREFIX_PATH=$scratch/prefix" "-DHITMASK_URL=file://$scratch/repository"
    quietly cmake --build "$project/build" --parallel "$jobs"
    expect_first_output "$project/build/game"
}

# check_block LANGUAGE COMMENT CODE, where the comment is the one on the line before the block.
check_block() {
    local language=$1 comment=$2 code=$3
    if [ "$comment" = slow ] && ! $all; then
        return
    fi
    case "$language $comment" in
    "sh steps: "*) run_in_window "$code" "${comment#steps: }" ;;
    "sh "*) run_commands "$code" ;;
    "cmake "*) build_cmake_snippet "$code" ;;
    "c from: "*) quoted[${comment#from: }]+=$code$'\n\n' ;;
    "c "*) [[ $code != *"int main("* ]] || run_program "$code" ;;
    "text output") diff -u - "$scratch/output" <<<"$code" || die "$page shows the wrong output" ;;
    esac
}

check_blocks() {
    local line previous="" fence="" comment code file
    local -A quoted=()
    while IFS= read -r -u 4 line; do
        if [ -z "$fence" ] && [[ $line = '```'* ]]; then
            fence=$line code="" comment=""
            [[ ! $previous =~ ^'<!-- '(.*)' -->'$ ]] || comment=${BASH_REMATCH[1]}
        elif [ "$line" = '```' ]; then
            check_block "${fence#'```'}" "$comment" "${code%$'\n'}"
            fence=""
        elif [ -n "$fence" ]; then
            code+=$line$'\n'
        fi
        previous=$line
    done 4<"$page"
    for file in "${!quoted[@]}"; do
        diff -u "$root/$file" - <<<"${quoted[$file]%$'\n\n'}" || die "$page and $file differ"
    done
}

# A block with an #include or a function is a file. The others are joined into one function.
# Blocks that quote an example are left out, since the example is built.
compile_snippets() {
    awk -v page="$page" '
        /^<!-- given: .* -->$/ { sub(/^<!-- given: /, ""); sub(/ -->$/, ""); given = given $0 "\n" }
        /^<!-- from: .* -->$/ { getline; next }
        /^```c$/ { inside = 1; is_file = 0; code = "#line " (NR + 1) " \"" page "\"\n"; next }
        /^```/ && inside {
            if (is_file) { printf "%s%s", given, code >("snippet" NR ".c") } else { body = body given code }
            inside = 0; given = ""
        }
        inside { code = code $0 "\n" }
        inside && /^#include|^[a-z_0-9 ]+ \**[a-z_0-9]+\([^;=]*[{,]$/ && !/^(for|if|while|switch|else|return) / { is_file = 1 }
        END { printf "int f(void) {\n%s\nreturn 0; }\n", body >"snippets.c" }' "$page"
    cc -std=c11 -Wall -Werror -Wno-unused -fopenmp -fsyntax-only -I. -I"$root/include" "${sdl_flags[@]}" \
        -include hitmask/hitmask.h -include hitmask/sdl.h -include stdio.h snippet*.c
}

# Runs the page in a copy of the checkout, with a home folder of its own. hitmask is installed
# there, unless the page says that it installs hitmask itself.
run_page() (
    HOME=$(mktemp -d -p "$scratch")
    mkdir "$HOME/hitmask"
    cd "$HOME/hitmask"
    cp -R "$scratch"/repository/* .
    if ! grep -qxF '<!-- installs hitmask -->' "$page"; then
        export PATH=$scratch/prefix/bin:$PATH
        export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig LD_LIBRARY_PATH=$scratch/prefix/lib
    elif ! $all; then
        # This stands for the build that the page's slow block would have made.
        mkdir build
        ln -s "$root/build/release" build/release
    fi
    check_blocks
    compile_snippets
)

# Links.

# The anchor of each of a page's headings, as GitHub makes it.
anchors() {
    awk '/^```/ { in_code = !in_code }
        !in_code && sub(/^#+ /, "") { $0 = tolower($0); gsub(/[^a-z0-9 _-]/, ""); gsub(/ /, "-"); print }' "$1"
}

follow_links() {
    local link target
    { grep -o ']([^):]\+)' "$page" || true; } | while read -r link; do
        link=${link:2:-1}
        target=$page
        [[ $link = '#'* ]] || target=$(dirname "$page")/${link%#*}
        [ -e "$target" ] || die "$page: a link to $link leads nowhere"
        [[ $link != *'#'* ]] || grep -qxF -- "${link#*#}" <(anchors "$target") ||
            die "$page: a link to $link finds no such heading"
    done
}

if [ $# = 0 ]; then
    "$root/scripts/api-docs.sh" --check
    set -- "$root"/{README,CHANGELOG}.md "$root"/docs/*.md
fi
for page in "$@"; do
    page=$(realpath "$page")
    say "--- ${page#"$root"/}"
    follow_links
    if [ "$page" != "$root/docs/api.md" ] && grep -q '^```' "$page"; then
        run_page
    fi
done
