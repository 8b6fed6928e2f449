#!/usr/bin/env bash
# Checks the format of all C and lints all shell. With --fix, formats the C first.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need style
cd "$root"
if [ "${1:-}" = --fix ]; then
    project_files '*.c' '*.h' '*.cpp' | xargs clang-format -i
fi
project_files '*.c' '*.h' '*.cpp' | xargs clang-format --dry-run --Werror
project_files '*.sh' '*.bash' .ci/run | xargs shellcheck --external-sources
