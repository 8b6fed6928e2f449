#!/usr/bin/env bash
# check-fuzz.sh [SECONDS]: replays each fuzz target's corpus, then fuzzes it from a fixed seed, for
# 10 seconds unless told. An input that fails is saved in build/fuzz/.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

seconds=${1:-10}
need app tests clang
build fuzz fuzz fuzzers
make_scratch
cd "$scratch"

for source in "$root"/tests/fuzz/fuzz_*.c; do
    target=$(basename "$source" .c)
    inputs=("$root/tests/fuzz/corpus/${target#fuzz_}"/*)
    [ -f "${inputs[0]}" ] || die "$target has no corpus"
    say "$target: ${#inputs[@]} saved inputs, then $seconds s"
    fuzz=("$root/build/fuzz/bin/$target" -timeout=60 "-artifact_prefix=$root/build/fuzz/$target-")
    quietly "${fuzz[@]}" "${inputs[@]}"
    mkdir "$target"
    quietly "${fuzz[@]}" -seed=1 "-max_total_time=$seconds" "$target" "$(dirname "${inputs[0]}")"
done
