# shellcheck shell=bash
# The system packages that each job needs, and `need JOB...`, which installs the missing ones.

debian_packages() {
    case $1 in
    app) echo gcc libc6-dev cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev \
        libsdl2-ttf-dev libglew-dev libpng-dev libjansson-dev libexpat1-dev libuv1-dev \
        libgif-dev zlib1g-dev libzstd-dev \
        libfontconfig-dev libegl1 libegl-mesa0 libgl1-mesa-dri fonts-dejavu-core ;;
    tests) echo git libcmocka-dev xvfb openbox xdotool libx11-dev ;;
    style) echo git clang-format shellcheck ;;
    clang) echo clang libclang-rt-dev llvm ;;
    tidy) echo git clang-tidy mingw-w64-common ;;
    valgrind) echo valgrind ;;
    coverage) echo gcovr ;;
    bench) echo python3-pygame libpython3-dev libchipmunk-dev ;;
    aarch64) echo qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    cross) echo qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu \
        libc6-dev-s390x-cross ;;
    windows) echo gcc-mingw-w64-x86-64-win32 dpkg-dev wine wine64 fonts-wine clang libwine-dev ;;
    python) echo git gcc cmake ninja-build pkg-config python3-dev python3-venv python3-pip \
        python3-build python3-setuptools python3-wheel python3-pytest python3-pygame python3-pil \
        python3-numpy python-pygame-doc mypy flake8 ;;
    engines) echo godot3-server libbox2d-dev g++ ;;
    node) command -v npm >/dev/null || echo nodejs npm ;;
    wasm) echo git clang lld wasi-libc libclang-rt-dev-wasm32 ;;
    browser) echo chromium ;;
    abi) echo abigail-tools ;;
    packaging) echo git g++ ;;
    deb) echo dpkg-dev file man-db desktop-file-utils strace ;;
    art) echo librsvg2-bin imagemagick ;;
    *) die "no packages are listed for '$1'" ;;
    esac
}

other_systems() {
    cat <<'END'
Install these, then run this again (the second line of each is for the tests only):
  Fedora  dnf install gcc cmake ninja-build pkgconf SDL2-devel SDL2_image-devel SDL2_ttf-devel glew-devel libpng-devel giflib-devel jansson-devel expat-devel libuv-devel zlib-devel libzstd-devel fontconfig-devel mesa-dri-drivers dejavu-sans-fonts
          dnf install libcmocka-devel xorg-x11-server-Xvfb openbox xdotool
  Arch    pacman -S gcc cmake ninja pkgconf sdl2-compat sdl2_image sdl2_ttf glew libpng giflib jansson expat libuv zlib zstd fontconfig mesa ttf-dejavu
          pacman -S cmocka xorg-server-xvfb openbox xdotool
  macOS   brew install cmake ninja pkgconf sdl2 sdl2_image sdl2_ttf glew libpng giflib jansson expat libuv zstd
          brew install cmocka
END
}

# Without apt, look for the tools and libraries themselves. giflib is left to CMake, since
# pkg-config does not know it.
check_without_apt() {
    local name missing="" libraries="sdl2 SDL2_image SDL2_ttf glew libpng jansson expat libuv zlib libzstd"
    [ "$(uname)" = Darwin ] || libraries="$libraries fontconfig"
    case " $* " in *" tests "*) libraries="$libraries cmocka" ;; esac
    for name in cc cmake ninja pkg-config; do
        command -v "$name" >/dev/null || missing="$missing $name"
    done
    for name in $libraries; do
        pkg-config --exists "$name" 2>/dev/null || missing="$missing $name"
    done
    [ -z "$missing" ] || die "missing:$missing"$'\n'"$(other_systems)"
}

install_with_apt() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    say "Installing with apt: $*"
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || die "there is no sudo; as root, run: apt-get install $*"
        as_root=(sudo "${as_root[@]}")
    fi
    # One broken third-party source fails the update, though the system's own lists are fine.
    "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the old lists"
    "${as_root[@]}" apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 \
        "$@" >&2 || die "apt-get could not install the packages above"
}

need() {
    if [ -n "${HITMASK_NO_INSTALL:-}" ] || ! command -v apt-get >/dev/null; then
        check_without_apt "$@"
        return
    fi
    local job package wanted="" missing=()
    for job in "$@"; do
        wanted="$wanted $(debian_packages "$job")"
    done
    for package in $(tr ' ' '\n' <<<"$wanted" | sort -u); do
        case $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) in
        *'<installed>'*) ;;
        *) missing+=("$package") ;;
        esac
    done
    [ ${#missing[@]} = 0 ] || install_with_apt "${missing[@]}"
}
