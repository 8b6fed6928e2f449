#!/usr/bin/env bash
# Builds the Python package in each way that pip can, then lints and tests what was installed.
# With --bench [FOLDER], times a wheel beside pygame instead.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need python
make_scratch
copy_repository "$scratch/repository"
export PYTHONDONTWRITEBYTECODE=1 PYGAME_HIDE_SUPPORT_PROMPT=1
unset PYTHONPATH MYPYPATH

# The one for which the system's packages are installed, whatever comes first on the PATH.
system_python=/usr/bin/python3

# install_into FOLDER WHAT: a new environment that also sees pygame and the tools.
install_into() {
    quietly "$system_python" -m venv --system-site-packages --without-pip "$1"
    quietly "$1/bin/python" -m pip install --no-index --no-build-isolation --no-cache-dir "$2"
}

# The wheel is built from the source archive, so a file that the archive lacks is noticed.
install_wheel() {
    quietly "$system_python" -m build --no-isolation --outdir "$scratch/dist" "$scratch/repository"
    install_into "$scratch/wheel" "$scratch"/dist/hitmask-*-abi3-*.whl
}

run_pytest() {
    local python=$1
    shift
    "$python" -m pytest -q -p no:cacheprovider "$@" "$root/tests/python"
}

check_wheel() {
    local python=$scratch/wheel/bin/python exported
    install_wheel
    exported=$(nm -D --defined-only -j "$scratch"/wheel/lib/*/site-packages/hitmask/_core.abi3.so)
    [ "$exported" = PyInit__core ] || die "the extension exports more than its entry: $exported"
    run_pytest "$python"
    quietly "$python" "$root/bench/beside_pygame.py" --check
    quietly "$python" -m mypy.stubtest hitmask._core
}

# Python itself has no sanitizer, and keeps memory to the end, so the tests look for leaks. pygame's
# image.load reads freed memory, so the tests that run whole programs with it are left out here.
check_git_url_with_sanitizers() {
    CFLAGS="-O0 -fsanitize=address,undefined -fno-sanitize-recover=all -DHMK_ASSERTIONS" \
        install_into "$scratch/git" "git+file://$scratch/repository"
    LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
        run_pytest "$scratch/git/bin/python" --capture=sys -k "not guide and not example" \
        --ignore "$root/tests/python/test_release.py"
}

lint() {
    (cd "$root" && project_files '*.py' '*.pyi' | xargs "$system_python" -m flake8)
    quietly "$system_python" -m mypy --strict "$root/python/hitmask"
    quietly cmake -S "$root" -B "$scratch/objects" -G Ninja -DHITMASK_APP=OFF -DHITMASK_WERROR=ON \
        -DHITMASK_PYTHON=ON
    quietly cmake --build "$scratch/objects" --target python_objects
}

if [ "${1:-}" = --bench ]; then
    install_wheel
    "$scratch/wheel/bin/python" "$root/bench/beside_pygame.py" "${@:2}"
    exit
fi

cd "$scratch"
check_git_url_with_sanitizers &
trap 'wait; rm -rf "$scratch"' EXIT
lint
check_wheel
wait $!
