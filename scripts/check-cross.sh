#!/usr/bin/env bash
# check-cross.sh [aarch64|i686|s390x|x86_64|mingw]...: the library on other targets; all unless told.
# Under qemu-user, a driver that needs only libc compares each kernel with the per-pixel model.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app cross
make_scratch
cd "$root"

# emulate PROCESSOR KERNEL QEMU...: KERNEL is the one that the library must choose there.
emulate() {
    local processor=$1 kernel=$2 compiler=$1-linux-gnu-gcc folder=$scratch/$1
    shift 2
    build_library . "$folder" -DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_C_COMPILER=$compiler"
    link() {
        "$compiler" -std=c11 -O2 -static -Iinclude -o "$folder/$1" "${@:2}" \
            "$(find "$folder" -name libhitmask.a)" -lm
    }
    link kernel tests/packaging/print_kernel.c
    [ "$("$@" "$folder/kernel")" = "$kernel" ] || die "$processor does not choose the $kernel kernel"
    link driver tests/core/portable_main.c tests/core/check_*.c tests/core/model*.c
    "$@" "$folder/driver" | sed "s/^/$processor: /"
}

# Windows programs are built and linked here, but not run. Of the application, only the file that
# holds the system calls is compiled, with the host's copy of libuv's headers.
mingw() {
    local tool=x86_64-w64-mingw32 prefix=$scratch/windows exports
    build_library . "$scratch/mingw" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$tool-gcc
    quietly cmake --install "$scratch/mingw" --prefix "$prefix"
    exports=$($tool-objdump -p "$prefix"/bin/*hitmask*.dll |
        sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.*\] //p' | sort)
    diff <(public_functions) - <<<"$exports" || die "the DLL's exports differ from the headers'"
    $tool-gcc -o "$scratch/first.exe" examples/first.c -I"$prefix/include" -L"$prefix/lib" -lhitmask
    cmake -DOUT="$scratch" -P cmake/Amalgamate.cmake
    $tool-gcc -Wall -Werror -c -o "$scratch/hitmask.o" "$scratch/hitmask.c"
    $tool-gcc -std=c11 -Wall -Wextra -Wconversion -Werror -Iinclude -Isrc -fsyntax-only \
        -idirafter "$(pkg-config --variable=includedir libuv)" src/support/os/system.c
}

[ $# != 0 ] || set -- aarch64 i686 s390x x86_64 mingw
if [ $# != 1 ]; then
    printf '%s\n' "$@" | xargs -n 1 -P "$jobs" "$root/scripts/check-cross.sh"
    exit
fi
case $1 in
aarch64) emulate aarch64 neon qemu-aarch64 ;;
i686) emulate i686 portable qemu-i386 -cpu qemu32 ;;
s390x) emulate s390x portable qemu-s390x ;;
x86_64) emulate x86_64 portable qemu-x86_64 -cpu qemu64,-popcnt ;;
mingw) mingw ;;
*) die "unknown target '$1'" ;;
esac
