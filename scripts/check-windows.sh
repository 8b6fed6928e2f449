#!/usr/bin/env bash
# Cross-builds the zip for Windows in build/windows, and tests what is in it under Wine.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests windows
make_scratch
cd "$root"
tool=x86_64-w64-mingw32

libraries=$(scripts/windows-libraries.sh)
# CMake would go on using the libraries that it found before.
grep -qsF "$libraries" build/windows/CMakeCache.txt || rm -rf build/windows
quietly cmake -S . -B build/windows -G Ninja --toolchain packaging/windows/mingw.cmake \
    -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG' \
    -DHITMASK_TESTS=ON -DHITMASK_WERROR=ON
quietly cmake --build build/windows --parallel "$jobs"
quietly cpack --config build/windows/CPackConfig.cmake -B "$scratch"
cp "$scratch"/hitmask-*.zip build/windows
quietly build test release hitmask_cli

(cd "$scratch" && cmake -E tar xf hitmask-*.zip)
unpacked="$scratch/Мои программы"
mv "$scratch"/hitmask-*/ "$unpacked"

for folder in "$libraries"/share/licenses/* hitmask; do
    [ -n "$(ls "$unpacked/licenses/${folder##*/}")" ] || die "the zip lacks ${folder##*/}'s licence"
done
exports=$($tool-objdump -p "$unpacked/bin/libhitmask.dll" |
    sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.*\] //p' | sort)
diff <(public_functions) - <<<"$exports" || die "the DLL's exports differ from the headers'"
$tool-gcc -o "$unpacked/bin/first.exe" examples/first.c -I"$unpacked/include" -L"$unpacked/lib" \
    -lhitmask
cmake -DOUT="$scratch" -P cmake/Amalgamate.cmake
$tool-gcc -Wall -Werror -fsyntax-only "$scratch/hitmask.c"
# clang-cl takes the branches for MSVC. Wine's headers stand in for those of Microsoft's C library.
clang --driver-mode=cl --target=x86_64-pc-windows-msvc /c /W3 /WX \
    -imsvc/usr/include/wine/wine/{msvcrt,windows} "/Fo$scratch/hitmask.obj" -- "$scratch/hitmask.c"

scripts/on-wine.sh tests/windows/all.sh "$unpacked/bin" "$root/build/release/bin/hitmask"
