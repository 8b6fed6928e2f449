#!/usr/bin/env bash
# ./run.sh [FILE...]: installs what is missing, builds, and opens the sandbox.
# Any other arguments of `hitmask` work too, such as ./run.sh info sprites/imp.png
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/scripts/common.sh"

need app
build release release hitmask_cli
exec "$root/build/release/bin/hitmask" "$@"
