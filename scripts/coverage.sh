#!/usr/bin/env bash
# Reports line and branch coverage, and fails if the library is under 95 % of lines.
# build/coverage/report/index.html shows each line.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests coverage
build coverage coverage
cd "$root"
find build/coverage -name '*.gcda' -delete
run_tests coverage --label-exclude 'slow|unsanitized'

report=build/coverage/report
mkdir -p "$report"
# No -j: with it, gcovr hangs after an error instead of exiting.
gcovr --filter src/ --json "$report/counts.json" --html-details "$report/index.html" build/coverage
# gcovr deletes whatever --output names, even a device, so the unwanted table goes to a plain file.
summarise() {
    gcovr --add-tracefile "$report/counts.json" --print-summary --output "$report/table.txt" \
        --filter "$@"
}
for layer in src/*/; do
    printf '%-14s%s\n' "$layer" "$(summarise "$layer" | grep -v functions | paste -s -)"
done
summarise src/core/ --fail-under-line 95 >/dev/null || die "the library is under 95 % of lines"
