#!/usr/bin/env bash
# on-desktop.sh COMMAND...: runs a command on an invisible desktop of its own, Xvfb with openbox,
# and with an empty home folder. Exits with 77, which tests take as "skipped", where there is none.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

for tool in Xvfb openbox xdotool; do
    command -v $tool >/dev/null || {
        say "$tool is not installed"
        exit 77
    }
done

make_scratch
servers=()
trap 'kill "${servers[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
unset WAYLAND_DISPLAY SDL_VIDEODRIVER XAUTHORITY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
export HOME=$scratch ON_DESKTOP=1

# wait_for NAME: reads the line that a server writes once it is ready.
wait_for() {
    read -r -t 60 ready <>"$scratch/ready" || die "$1 did not start: $(cat "$scratch/log")"
}

mkfifo "$scratch/ready"
exec 3<>"$scratch/ready"
Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset >"$scratch/log" 2>&1 &
servers+=($!)
wait_for Xvfb
export DISPLAY=:$ready
openbox --sm-disable --config-file "$root/scripts/openbox.xml" \
    --startup "sh -c 'echo >$scratch/ready'" >"$scratch/log" 2>&1 &
servers+=($!)
wait_for openbox

"$@" 3>&-
