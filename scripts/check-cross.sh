#!/usr/bin/env bash
# check-cross.sh [aarch64|i686|s390x|x86_64]...: the library on other targets; all unless told.
# Under qemu-user, a driver that needs only libc compares each kernel with the per-pixel model.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

make_scratch
cd "$root"

# emulate PROCESSOR KERNEL QEMU...: KERNEL is the one that the library must choose there.
emulate() {
    local processor=$1 kernel=$2 compiler=$1-linux-gnu-gcc folder=$scratch/$1
    shift 2
    only_target=hitmask_static build_library . "$folder" -DCMAKE_SYSTEM_NAME=Linux \
        "-DCMAKE_C_COMPILER=$compiler"
    link() {
        "$compiler" -std=c11 -O2 -static -Iinclude -o "$folder/$1" "${@:2}" \
            "$(find "$folder" -name libhitmask.a)" -lm
    }
    link kernel tests/packaging/print_kernel.c
    [ "$("$@" "$folder/kernel")" = "$kernel" ] || die "$processor does not choose the $kernel kernel"
    link driver "-DSOURCE_DIR=\"$root\"" tests/core/{portable_main,trace,check_*,model*}.c
    "$@" "$folder/driver" | sed "s/^/$processor: /"
}

[ $# != 0 ] || set -- aarch64 i686 s390x x86_64
for target in "$@"; do
    if [ "$target" = aarch64 ]; then need app aarch64; else need app cross; fi
done
if [ $# != 1 ]; then
    printf '%s\n' "$@" | xargs -n 1 -P "$jobs" "$root/scripts/check-cross.sh"
    exit
fi
case $1 in
aarch64) emulate aarch64 neon qemu-aarch64 ;;
i686) emulate i686 portable qemu-i386 -cpu qemu32 ;;
s390x) emulate s390x portable qemu-s390x ;;
x86_64) emulate x86_64 portable qemu-x86_64 -cpu qemu64,-popcnt ;;
*) die "unknown target '$1'" ;;
esac
