#!/usr/bin/env bash
# Runs the tests that ./test.sh leaves out for their length. Valgrind counts the instructions that
# large inputs take.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests valgrind
build test release
HITMASK_COUNT_INSTRUCTIONS=1 run_tests release --label-regex slow
