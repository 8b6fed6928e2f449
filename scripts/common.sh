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
