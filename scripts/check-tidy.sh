#!/usr/bin/env bash
# Runs clang-tidy on all C, or on the files given.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests bench clang tidy cross
cd "$root"
quietly cmake --preset fuzz -B build/tidy -DHITMASK_BENCH=ON -DHITMASK_EXAMPLES=ON
tidy=(clang-tidy -p build/tidy --quiet --extra-arg=-fno-caret-diagnostics)

if [ $# != 0 ]; then
    exec "${tidy[@]}" "$@"
fi
status=0
project_files '*.c' ':!*_windows.c' | xargs -n 4 -P "$jobs" "${tidy[@]}" || status=1
# The NEON kernel is empty unless it is compiled for Arm.
project_files 'src/core/kernels/*.c' |
    xargs "${tidy[@]}" --extra-arg=--target=aarch64-linux-gnu || status=1
project_files '*_windows.c' |
    xargs "${tidy[@]}" --extra-arg=--target=x86_64-w64-mingw32 || status=1
exit "$status"
