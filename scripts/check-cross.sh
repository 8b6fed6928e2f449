#!/usr/bin/env bash
# check-cross.sh [aarch64|i686|s390x|wasm32|x86_64]...: the library on other targets; all unless told.
# Under qemu-user or Node, a driver that needs only libc compares each kernel with the per-pixel model.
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

# Node gives the driver a C library's system calls, through WASI. Its fast way of making them can
# crash Node itself.
run_in_node() {
    "${wasm_compiler[@]}" -O2 "-DSOURCE_DIR=\"$root\"" -Wl,-z,stack-size=8388608 -o "$scratch/driver" \
        src/core/*/*.c src/core/*/*/*.c tests/core/{portable_main,trace,check_*,model*}.c
    node --no-warnings --no-turbo-fast-api-calls -e '
        const [driver, root] = process.argv.slice(1);
        const system = new wasi.WASI({ version: "preview1", preopens: { [root]: root } });
        const module = new WebAssembly.Module(fs.readFileSync(driver));
        process.exitCode = system.start(new WebAssembly.Instance(module, system.getImportObject()));
    ' "$scratch/driver" "$root" | tee "$scratch/output" | sed "s/^/wasm32: /"
    grep -q "simd128 kernel" "$scratch/output" || die "wasm32 does not choose the simd128 kernel"
}

[ $# != 0 ] || set -- aarch64 i686 s390x wasm32 x86_64
for target in "$@"; do
    case $target in
    aarch64) need app aarch64 ;;
    wasm32) need wasm node ;;
    *) need app cross ;;
    esac
done
if [ $# != 1 ]; then
    printf '%s\n' "$@" | xargs -n 1 -P "$jobs" "$root/scripts/check-cross.sh"
    exit
fi
case $1 in
aarch64) emulate aarch64 neon qemu-aarch64 ;;
i686) emulate i686 portable qemu-i386 -cpu qemu32 ;;
s390x) emulate s390x portable qemu-s390x ;;
wasm32) run_in_node ;;
x86_64) emulate x86_64 portable qemu-x86_64 -cpu qemu64,-popcnt ;;
*) die "unknown target '$1'" ;;
esac
