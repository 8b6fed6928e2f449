#!/usr/bin/env bash
# Uses the library from outside the checkout, in each way that docs/install.md offers. The two ways
# in which a game's own CMake project compiles the library are slow, and are tried only with --all.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests clang packaging
build test release
make_scratch
cd "$scratch"
cp -R "$root/tests/packaging" game
cp "$root/examples/first.c" game
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# with_cmake WAY FROM. pkg-config is hidden, so that a need for SDL or any other library fails.
with_cmake() {
    say "--- $1"
    quietly cmake -S game -B "$1" -G Ninja "-DWAY=$1" "-DFROM=$2" \
        -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    quietly cmake --build "$1" --parallel "$jobs"
    expect_first_output "$1/first"
    expect_first_output "$1/first_static"
    "$1/from_cpp"
}

check_layout() {
    say "--- cmake --install, then moved"
    quietly cmake --install "$root/build/release" --prefix "$scratch/elsewhere"
    mv elsewhere prefix
    local version
    version=$(pkg-config --modversion hitmask)
    prefix/bin/hitmask --version | grep -F "$version"
    readelf -d prefix/lib/libhitmask.so >dynamic
    grep -qF "[libhitmask.so.${version%%.*}]" dynamic || die "the library has the wrong soname"
    ! grep NEEDED dynamic | grep -v 'lib[cm]\.so' || die "the library needs more than libc"
    nm -D --defined-only --format=just-symbols prefix/lib/libhitmask.so | sort |
        diff <(public_functions) - || die "the library's exports differ from the headers'"
    ! nm -g --defined-only --format=just-symbols prefix/lib/libhitmask.a | grep -v '^hmki\?_' ||
        die "the static library has names that could clash with a game's"
}

# Prints what a file imports that could end the program or print. glibc's qsort is among them
# because it calls malloc, and the library may use only the allocator that it was given.
forbidden_imports() {
    nm --undefined-only --format=just-symbols "$1" | sed 's/@.*//' | sort -u |
        grep -Ex 'abort|_?_?[eE]xit|quick_exit|__assert.*|.*printf.*|puts|putchar|perror|std(out|err)|qsort.*'
}

check_imports() {
    say "--- what the library imports"
    local library
    for library in prefix/lib/libhitmask.{so,a}; do
        ! forbidden_imports "$library" || die "${library##*/} may not import the functions above"
    done
    [ -n "$(forbidden_imports prefix/bin/hitmask)" ] || die "the program's printing went unnoticed"
}

with_pkg_config() {
    say "--- pkg-config"
    local flags header
    read -ra flags < <(pkg-config --cflags --libs hitmask)
    cc -std=c99 "${strict[@]}" -o first game/first.c "${flags[@]}"
    expect_first_output env LD_LIBRARY_PATH=prefix/lib ./first
    c++ -std=c++11 "${strict[@]}" -o from_cpp game/from_cpp.cpp "${flags[@]}"
    LD_LIBRARY_PATH=prefix/lib ./from_cpp
    read -ra flags < <(pkg-config --static --cflags --libs hitmask)
    cc -static -o first game/first.c "${flags[@]}"
    expect_first_output ./first

    read -ra flags < <(pkg-config --cflags hitmask sdl2)
    for header in prefix/include/hitmask/*.h; do
        cc -std=c99 "${strict[@]}" "${flags[@]}" -fsyntax-only -include "$header" game/first.c
        c++ -std=c++11 "${strict[@]}" "${flags[@]}" -fsyntax-only -include "$header" -xc++ /dev/null
    done
}

as_two_files() {
    say "--- hitmask.h and hitmask.c"
    cmake -DOUT=pair/hitmask -P "$root/cmake/Amalgamate.cmake"
    (cd pair/hitmask && cc -c hitmask.c && clang "${strict[@]}" -fsyntax-only hitmask.c)
    cc -Ipair -o first game/first.c pair/hitmask/hitmask.o -lm
    expect_first_output ./first
    cc -Ipair -o kernel_of_pair game/print_kernel.c pair/hitmask/hitmask.o -lm
    cc -Iprefix/include -o kernel game/print_kernel.c prefix/lib/libhitmask.a -lm
    [ "$(./kernel_of_pair)" = "$(./kernel)" ] || die "hitmask.c has lost the $(./kernel) kernel"
    local sdl
    read -ra sdl < <(pkg-config --cflags sdl2)
    cc "${sdl[@]}" -fsyntax-only -include pair/hitmask/hitmask.h -xc prefix/include/hitmask/sdl.h
}

installed_examples() {
    say "--- the installed examples"
    quietly cmake -S prefix/share/hitmask/examples -B examples -G Ninja \
        "-DCMAKE_PREFIX_PATH=$scratch/prefix"
    quietly cmake --build examples --parallel "$jobs"
    SDL_VIDEODRIVER=dummy stays_open examples/bin/burrow
}

export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
check_layout
check_imports
with_cmake find_package "$scratch/prefix"
with_pkg_config
as_two_files
installed_examples
if [ "${1:-}" = --all ]; then
    copy_repository repository
    with_cmake add_subdirectory "$scratch/repository"
    with_cmake FetchContent "file://$scratch/repository"
fi
