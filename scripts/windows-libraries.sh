#!/usr/bin/env bash
# Cross-builds for Windows the libraries that hitmask uses, from this Debian release's sources, and
# prints their prefix. It is kept in the user's cache until a source, a flag or the compiler changes.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app windows
make_scratch
recipe=$root/packaging/windows/libraries
toolchain=$root/packaging/windows/mingw.cmake
flags=-O0 # they are for tests, and build sooner
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hitmask/windows
mapfile -t packages < <(sed -n 's/^library([^ ]* \([^ ]*\).*/\1/p' "$recipe/CMakeLists.txt")

mkdir -p "$cache"/apt/{lists/partial,cache,parts}
exec 9>"$cache/lock"
flock 9

# apt with a list of its own, which leaves the system's as it is.
private_apt() {
    apt-get -q -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)" \
        -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o "Dir::Etc::SourceParts=$cache/apt/parts" \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt/cache" "$@"
}

# Not every mirror has the sources of security updates, so only the release itself is asked.
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Release: $release" 'Component: main' | sort -u >"$cache/apt/sources.list"
[ -s "$cache/apt/sources.list" ] || die "apt has no source for '$release main'"
private_apt update >"$scratch/log" 2>&1 || say "apt-get update failed; trying the old lists"

cd "$scratch"
key=$({
    private_apt source --print-uris "${packages[@]}" | grep "^'" | cut -d ' ' -f 2- ||
        die "apt does not list the sources: $(cat "$scratch/log")"
    x86_64-w64-mingw32-gcc --version
    cat "$recipe/CMakeLists.txt" "$toolchain"
    echo "$flags"
} | sha256sum | cut -c 1-16)
prefix=$cache/libraries-$key

if [ ! -d "$prefix" ]; then
    say "Building the libraries for Windows in $prefix"
    quietly private_apt source --download-only "${packages[@]}"
    for package in "${packages[@]}"; do
        # apt has checked the files against its signed list.
        quietly dpkg-source --no-check --no-copy --extract "$package"_*.dsc "$package"
    done
    quietly cmake -S "$recipe" -B build -G Ninja --toolchain "$toolchain" -DSOURCES="$scratch" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$flags"
    quietly cmake --build build --parallel "$jobs"
    rm -rf "$cache/unfinished"
    quietly cmake --install build --prefix "$cache/unfinished"
    mv "$cache/unfinished" "$prefix"
fi
echo "$prefix"
