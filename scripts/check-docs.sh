#!/usr/bin/env bash
# check-docs.sh [PAGE...]: runs the manual's commands, builds its C and CMake snippets and follows
# its links. docs/architecture.md has the rules that pages keep to.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests packaging
on_desktop "$@"
build test release
make_scratch
copy_repository "$scratch/repository"
quietly cmake --install "$root/build/release" --prefix "$scratch/prefix"
export PATH=$scratch/prefix/bin:$PATH
export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig LD_LIBRARY_PATH=$scratch/prefix/lib
# shellcheck source=packaging/completion.bash
. "$root/packaging/completion.bash"
read -ra sdl_flags < <(pkg-config --cflags sdl2)

# The lines inside a page's code blocks of one language.
blocks() {
    awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; next } inside' "$1"
}

opens_window() {
    local program first
    read -r program first _ <<<"$1"
    [ "$program" = hitmask ] && [[ ! $first =~ ^(--help|--version|help)$ ]] &&
        ! _hitmask_commands hitmask | grep -qxF -- "$first"
}

run_commands() {
    local line expected status
    local left_out='^(#|$|sudo |git clone |cd hitmask|\./run\.sh|\./test\.sh|\.ci/|scripts/)'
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
            die "$1: status $status from: $line"$'\n'"$(cat "$scratch/output")"
    done < <(blocks "$1" sh | sed -e :a -e '/\\$/{N;s/\\\n//;ba}')
}

# Each block becomes the end of a project whose `game` is the first example.
build_cmake_snippets() {
    local project
    awk '/^```/ { file = $0 == "```cmake" ? "snippet" NR ".cmake" : ""; next }
         file { print >file }' "$1"
    for project in snippet*.cmake; do
        [ -f "$project" ] || continue
        project=${project%.cmake}
        mkdir -p "$project/external"
        ln -s "$scratch/repository" "$project/external/hitmask"
        ln -s ../sprites "$project/sprites"
        printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game C)' \
            'add_executable(game ../examples/first.c)' | cat - "$project.cmake" >"$project/CMakeLists.txt"
        quietly cmake -S "$project" -B "$project/build" -G Ninja \
            "-DCMAKE_PREFIX_PATH=$scratch/prefix" "-DHITMASK_URL=file://$scratch/repository"
        quietly cmake --build "$project/build" --parallel "$jobs"
        expect_first_output "$project/build/game"
    done
}

# A block with an #include or a function is a file. The others are joined into one function.
compile_snippets() {
    awk -v page="$1" '
        /^<!-- given: .* -->$/ { sub(/^<!-- given: /, ""); sub(/ -->$/, ""); given = given $0 "\n" }
        /^```c$/ { inside = 1; is_file = 0; code = "#line " (NR + 1) " \"" page "\"\n"; next }
        /^```/ && inside {
            if (is_file) { printf "%s%s", given, code >("snippet" NR ".c") } else { body = body given code }
            inside = 0; given = ""
        }
        inside { code = code $0 "\n" }
        inside && /^#include|^[a-z_0-9 ]+ \**[a-z_0-9]+\([^;=]*[{,]$/ && !/^(for|if|while|switch|else|return) / { is_file = 1 }
        END { printf "int f(void) {\n%s\nreturn 0; }\n", body >"snippets.c" }' "$1"
    cc -std=c11 -Wall -Werror -Wno-unused -fsyntax-only -I. -I"$root/include" "${sdl_flags[@]}" \
        -include hitmask/hitmask.h -include hitmask/sdl.h -include stdio.h snippet*.c
}

follow_links() {
    local link
    { grep -o ']([^):#]\+[)#]' "$1" || true; } | while read -r link; do
        [ -e "$(dirname "$1")/${link:2:-1}" ] || die "$1: a link to ${link:2:-1} leads nowhere"
    done
}

if [ $# = 0 ]; then
    "$root/scripts/api-docs.sh" --check
    awk '/^```/ { if (inside) exit; inside = $0 == "```c"; next } inside' "$root/README.md" |
        diff "$root/examples/first.c" - || die "the README's example is not examples/first.c"
    set -- "$root/README.md" "$root"/docs/*.md
fi
for page in "$@"; do
    page=$(realpath "$page")
    say "--- ${page#"$root"/}"
    follow_links "$page"
    [ "$page" != "$root/docs/api.md" ] || continue
    (
        cd "$(mktemp -d -p "$scratch")"
        cp -R "$scratch"/repository/* .
        run_commands "$page"
        compile_snippets "$page"
        build_cmake_snippets "$page"
    )
done
