#!/usr/bin/env bash
# Builds everything with the second compiler, Clang, and runs the tests under AddressSanitizer and
# UndefinedBehaviorSanitizer, with the library's assertions on. The fuzzers' saved inputs are among
# them. With --slow first, it runs the slow tests instead. Other arguments go to ctest.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

labels=(--label-exclude 'slow|unsanitized')
if [ "${1:-}" = --slow ]; then
    labels=(--label-regex slow --label-exclude unsanitized)
    shift
fi
need app tests bench clang
build asan asan
export UBSAN_OPTIONS=print_stacktrace=1
run_tests asan "${labels[@]}" "$@"
[[ $(nm --undefined-only "$root/build/asan/src/core/libhitmask.a") = *__assert_fail* ]] ||
    die "the library was built without its assertions"
