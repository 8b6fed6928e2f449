#!/usr/bin/env bash
# The checks that are too slow for every change. Run this as well as .ci/run before a release.
# shellcheck source=scripts/runner.sh
. "$(dirname "$0")/runner.sh"

need app tests clang bench valgrind coverage cross windows packaging deb

# These use build/release.
start_lane scripts/check-{slow,deb,windows}.sh "scripts/check-"{install,docs}".sh --all"
start_lane scripts/coverage.sh scripts/check-fuzz.sh "scripts/check-cross.sh i686 s390x x86_64" \
    "scripts/check-sanitizers.sh --slow"
finish
