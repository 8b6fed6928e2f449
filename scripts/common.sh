# shellcheck shell=bash
# Sourced by every script: strict mode, the checkout's path and a few helpers.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$(basename "$0"): $*"
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        say "$output"
        die "failed: $*"
    }
}

# build PRESET FOLDER [TARGET...]: configures a preset and builds it in build/FOLDER.
build() {
    local preset=$1 folder=$2
    shift 2
    quietly cmake -S "$root" --preset "$preset"
    cmake --build "$root/build/$folder" --parallel "$jobs" ${1+--target "$@"} >&2
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$1
    shift
    ctest --test-dir "$root/build/$folder" --parallel "$jobs" --output-on-failure \
        --no-tests=error --timeout 600 "$@"
}

# Sets $scratch to an empty folder outside the checkout, which goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# The checkout's files that match the given patterns, with new ones that git does not ignore.
project_files() {
    git -C "$root" ls-files --cached --others --exclude-standard -- "$@"
}

# copy_repository FOLDER: a new repository of the files as they are now, committed or not.
copy_repository() {
    git init -q -b main "$1"
    project_files . | tar -C "$root" -cf - -T - | tar -C "$1" -xf -
    git -C "$1" add -A
    git -C "$1" -c user.name=check -c user.email=check@localhost commit -q -m Snapshot
}

# build_library SOURCE FOLDER [CMAKE OPTION...]: the library alone, with warnings as errors. Both
# its kinds are built, unless $only_target names one.
build_library() {
    local source=$1 folder=$2
    shift 2
    quietly cmake -S "$source" -B "$folder" -G Ninja -DHITMASK_APP=OFF -DHITMASK_WERROR=ON "$@"
    quietly cmake --build "$folder" --parallel "$jobs" --target "${only_target:-all}"
}

# Every browser that has WebAssembly's vectors has the other two features as well.
# shellcheck disable=SC2034
wasm_compiler=(clang --target=wasm32-wasi -msimd128 -mnontrapping-fptoint -msign-ext -std=c11
    -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror "-I$root/include" "-I$root/src")

# Runs a build of examples/first.c, and compares what it prints with examples/first.txt.
expect_first_output() {
    local output
    output=$("$@") || die "failed: $*"
    diff -u "$root/examples/first.txt" - <<<"$output" || die "wrong output from: $*"
}

# The functions that the public headers declare, sorted.
public_functions() {
    sed -n 's/^HMK_API[^(]*[ *]\([a-z0-9_]*\)(.*/\1/p' "$root"/include/hitmask/*.h | sort
}

# Runs a program that opens a window, and fails unless it is still running two seconds later.
stays_open() {
    local status=0
    timeout --signal KILL --foreground 2 "$@" || status=$?
    [ "$status" = 137 ] || die "ended with status $status: $*"
}

# on_desktop "$@": starts the calling script again on a desktop of its own.
on_desktop() {
    [ -n "${ON_DESKTOP:-}" ] || exec "$root/scripts/on-desktop.sh" "$0" "$@"
}

# Waits until the sandbox has the focus and its title matches a pattern, and prints the title.
wait_for_title() {
    local deadline=$((SECONDS + 60))
    until xdotool getactivewindow getwindowname 2>/dev/null | grep -E -- "$1"; do
        [ $SECONDS -lt $deadline ] || die "no window's title matches '$1'"
        sleep 0.1
    done
}
