#!/usr/bin/env bash
# all.sh FOLDER LINUX_PROGRAM: under scripts/on-wine.sh, tests the library in build/windows, and
# the programs in a folder. Linux's program gives the right answers.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

run_tests windows --label-exclude slow
wine "$1/first.exe" | tr -d '\r' | diff -u "$root/examples/first.txt" -
for part in commands window; do
    "$root/tests/windows/$part.sh" "$1/hitmask.exe" "$2"
done
