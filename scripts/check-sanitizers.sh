#!/usr/bin/env bash
# Builds everything with the second compiler, Clang, and runs the tests under AddressSanitizer and
# UndefinedBehaviorSanitizer. Arguments go to ctest.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests bench clang
build asan asan
export UBSAN_OPTIONS=print_stacktrace=1
run_tests asan --label-exclude unsanitized "$@"
