#!/usr/bin/env bash
# Compiles the library and js/wasm into js/hitmask.wasm. That file is committed, so that the npm
# package installs from git without a C compiler. With --check, only says whether it is up to date.
# Its bytes depend on the compiler, which is Debian 12's.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need wasm
make_scratch
cd "$root"

# Compiling for size saves a fifth of the download, and costs little speed outside the kernel.
kernel=src/core/kernels/simd128.c
"${wasm_compiler[@]}" -O2 -flto -fvisibility=hidden -c $kernel -o "$scratch/kernel.o"
mapfile -t sources < <(project_files 'src/core/*.c' 'js/wasm/*.c' | grep -vxF $kernel | LC_ALL=C sort)

# The stack lies first, so that one which overflowed would trap and overwrite nothing. Memory stays
# below 2 GiB, so that an address is a positive number in JavaScript.
"${wasm_compiler[@]}" -Os -flto -fvisibility=hidden -mexec-model=reactor "$scratch/kernel.o" "${sources[@]}" \
    -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648 \
    -o "$scratch/hitmask.wasm"

if [ "${1:-}" = --check ]; then
    cmp -s "$scratch/hitmask.wasm" js/hitmask.wasm ||
        die "js/hitmask.wasm is out of date; run scripts/build-wasm.sh"
else
    install -m 644 "$scratch/hitmask.wasm" js/hitmask.wasm
fi
