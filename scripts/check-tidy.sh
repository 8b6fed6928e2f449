#!/usr/bin/env bash
# Runs clang-tidy on all C, or on the files given.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests bench clang tidy aarch64 python wasm
cd "$root"
quietly cmake --preset asan -B build/tidy -DHITMASK_PYTHON=ON
# With its default budget of 225,000 nodes a function, the analyzer takes a third of CI's time.
# SDL.h would bring in every vector instruction, which takes longer to read than the file itself.
tidy=(clang-tidy -p build/tidy --quiet --extra-arg={-fno-caret-diagnostics,-DSDL_DISABLE_IMMINTRIN_H}
    --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=40000})

if [ $# != 0 ]; then
    exec "${tidy[@]}" "$@"
fi
status=0
project_files '*.c' ':!js' | xargs -n 4 -P "$jobs" "${tidy[@]}" || status=1
# The NEON kernel is empty unless it is compiled for Arm.
project_files 'src/*.c' | xargs grep -l '^#.*if.*_NEON' |
    xargs -n 1 -P "$jobs" "${tidy[@]}" --extra-arg=--target=aarch64-linux-gnu || status=1
# So is the kernel for WebAssembly, for which alone js/wasm can be compiled.
project_files 'js/*.c' src/core/kernels/simd128.c |
    xargs -I {} -P "$jobs" "${tidy[@]}" {} -- "${wasm_compiler[@]:1}" || status=1
# So is the code for Windows, which gets MinGW's headers, and this system's for the other libraries.
project_files 'src/*.c' | xargs grep -l '^#if.* _WIN32' |
    xargs -n 2 -P "$jobs" "${tidy[@]}" \
        --extra-arg={--target=x86_64-w64-mingw32,-fno-sanitize=all,-nostdlibinc} \
        --extra-arg=-idirafter{/usr/share/mingw-w64/include,/usr/include} || status=1
exit "$status"
