#!/usr/bin/env bash
# check-fuzz.sh [SECONDS]: fuzzes each target from its saved inputs and a fixed seed, for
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
    say "$target: $seconds s"
    mkdir "$target"
    quietly "$root/build/fuzz/bin/$target" -timeout=60 "-artifact_prefix=$root/build/fuzz/$target-" \
        -seed=1 "-max_total_time=$seconds" "$target" "$root/tests/fuzz/corpus/${target#fuzz_}"
done
