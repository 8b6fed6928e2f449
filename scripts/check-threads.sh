#!/usr/bin/env bash
# Runs threads that share masks, and a world's step, under ThreadSanitizer.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests clang
build tsan tsan test_core_threads
# Before LLVM 18, ThreadSanitizer cannot start under the address randomisation of newer kernels.
fixed_addresses=(setarch "$(uname -m)" --addr-no-randomize)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=(env)
"${fixed_addresses[@]}" "$root/build/tsan/bin/test_core_threads"
