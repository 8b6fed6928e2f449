#!/usr/bin/env bash
# Fails if a function or public type of the shared library differs from the stored baseline.
# Additions pass. With --update, stores the present interface as the baseline.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app abi
make_scratch
baseline=$root/packaging/libhitmask.abi

# Works on a copy, so that the copy can be broken on purpose.
cd "$scratch"
cp -R "$root"/{CMakeLists.txt,cmake,include,src} .

# Programs see only pointers to these. abidw takes them for public, because it goes by the names of
# headers, and the private ones that define them are named as public ones are.
opaque='hmk_(pose|pack)'

describe() {
    only_target=hitmask build_library . build -DHITMASK_INSTALL=OFF -DHITMASK_WERROR=OFF \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=gcc "-DCMAKE_C_FLAGS=-ffile-prefix-map=$scratch/="
    abidw --headers-dir include/hitmask --drop-private-types --drop-undefined-syms \
        --exported-interfaces-only --no-architecture --no-corpus-path --no-comp-dir-path \
        --no-elf-needed --no-show-locs --no-parameter-names --short-locs --type-id-style hash \
        --out-file present.abi "$(find build -name libhitmask.so)"
}

# Each struct's size, each member's place and type but for reserved words, and each enumerator.
layout_of() {
    awk -F "'" '/<(class|union)-decl .*size-in-bits/ { name = $2; print name, $4 }
        /<data-member / { offset = $4 }
        /<var-decl / && $2 != "reserved" { print name, $2, offset, $4 }
        /<enumerator / { print $2, $4 }' "$1" | grep -i '^hmk_' | grep -Ev "^$opaque " | sort -u
}

# Prints what would break, and nothing otherwise. abidiff cannot be told that a field may come out of
# `reserved`, so it passes over the structs that have such words, and the layouts are compared besides.
breakages() {
    local report
    printf '%s\n' '[suppress_type]' 'type_kind = struct' \
        'name_regexp = ^hmk_(.*_options|transform|ball|pack_contents)$' \
        '[suppress_type]' 'type_kind = struct' "name_regexp = ^$opaque\$" >growing.ini
    report=$(abidiff --no-added-syms --suppressions growing.ini "$baseline" present.abi) ||
        echo "abidiff: $report"
    comm -23 <(layout_of "$baseline") <(layout_of present.abi)
}

describe
if [ "${1:-}" = --update ]; then
    cp present.abi "$baseline"
fi
found=$(breakages)
[ -z "$found" ] || die "this change would break programs that are already compiled:"$'\n'"$found"

# The check has to notice a changed member, a lost function and a struct that has grown.
sed -i 's/int32_t duration_ms/int64_t duration_ms/' include/hitmask/pack.h
sed -i 's/^HMK_API \(bool hmk_contains\)/\1/' include/hitmask/overlap.h
sed -i 's/uint32_t reserved\[4\]/uint32_t reserved[7]/' include/hitmask/motion.h
describe
found=$(breakages)
for name in hmk_frame hmk_contains hmk_move_options; do
    grep -qw $name <<<"$found" || die "a change to $name went unnoticed"
done
