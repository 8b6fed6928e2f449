#!/usr/bin/env bash
# Runs the tests that ./test.sh leaves out for their length.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests
build test release
run_tests release --label-regex slow
