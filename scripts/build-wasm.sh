#!/usr/bin/env bash
# Compiles the library and js/wasm into js/hitmask.wasm. That file is committed, so that the npm
# package installs from git without a C compiler. With --check, only says whether it is up to date.
# Its bytes depend on the compiler, which is Debian 12's.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need wasm
make_scratch
cd "$root"

# The stack lies first, so that one which overflowed would trap and overwrite nothing. Memory stays
# below 2 GiB, so that an address is a positive number in JavaScript.
mapfile -t sources < <(project_files 'src/core/*.c' 'js/wasm/*.c' | LC_ALL=C sort)
"${wasm_compiler[@]}" -O2 -flto -fvisibility=hidden -mexec-model=reactor "${sources[@]}" \
    -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648 \
    -o "$scratch/hitmask.wasm"

if [ "${1:-}" = --check ]; then
    cmp -s "$scratch/hitmask.wasm" js/hitmask.wasm ||
        die "js/hitmask.wasm is out of date; run scripts/build-wasm.sh"
else
    install -m 644 "$scratch/hitmask.wasm" js/hitmask.wasm
fi
