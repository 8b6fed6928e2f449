#!/usr/bin/env bash
# Checks the benchmark's answers against its peers'. It times nothing.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests bench
build bench release hitmask_bench hitmask_drag_bench
"$root/build/release/bin/hitmask_bench" --check
