# shellcheck shell=bash
# Sourced by .ci/run and check-release.sh: runs checks, and sums up how they went.
# Each check's output is kept in build/logs, and is printed if the check fails.
# shellcheck source=scripts/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cd "$root" || exit
export CI=true
if [ -z "${HITMASK_CORPUS:-}" ] && [ -d ../shared/pngsuite ]; then
    HITMASK_CORPUS=$(cd ../shared && pwd)
    export HITMASK_CORPUS
fi
logs=$root/build/logs
rm -rf "$logs"
mkdir -p "$logs"

# run_check "SCRIPT [ARGUMENT...]"
run_check() {
    local words log result=passed TIMEFORMAT='%0R %0U %0S' elapsed user system
    read -ra words <<<"$1"
    log=$logs/$(basename "${words[0]}" .sh)
    say "=== $1"
    { time "${words[@]}" </dev/null >"$log.log" 2>&1 || result=FAILED; } 2>"$log.time"
    if [ $result = passed ]; then
        grep -E '^[0-9]+% tests passed' "$log.log" >&2 || true
    else
        cat "$log.log" >&2
    fi
    read -r elapsed user system <"$log.time"
    printf '%-42s %s %4d s, %4d s of processor time\n' "$1" $result "$elapsed" $((user + system)) |
        tee -a "$logs/summary" >&2
}

# start_lane CHECK...: runs checks one after another, in the background. Most checks leave a core
# idle for much of their time, so several lanes run at once. Checks that use the same build folder
# must share a lane.
lanes=()
start_lane() {
    local check
    for check in "$@"; do
        run_check "$check"
    done &
    lanes+=($!)
}

# Waits for the lanes, and fails if any check did.
finish() {
    local lane
    for lane in "${lanes[@]}"; do
        wait "$lane"
    done
    echo
    cat "$logs/summary"
    ! grep -q FAILED "$logs/summary" || die "a check failed"
    say "All checks passed in $SECONDS s."
}
