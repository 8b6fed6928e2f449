#!/usr/bin/env bash
# Checks that input past a limit is refused cheaply, by counting the program's instructions.
# ./test.sh runs the same tests, but caps only their memory, since it does without Valgrind.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests valgrind
build test release
HITMASK_COUNT_INSTRUCTIONS=1 run_tests release --tests-regex '^cli_.*limits$'
