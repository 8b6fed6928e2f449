#!/usr/bin/env bash
# ./test.sh [CTEST OPTION...]: installs what is missing, builds, and runs the tests. It needs no
# display. HITMASK_CORPUS names a folder of test images; without it, their tests are skipped.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/scripts/common.sh"

need app tests
build test release
run_tests release --label-exclude slow "$@"
