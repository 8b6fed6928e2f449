#!/usr/bin/env bash
# Installs the npm package in each way that npm can, then lints it, and tests what was installed in
# Node and in Chromium. With --bench [FOLDER], times it beside its peers instead.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests wasm browser node
make_scratch
copy_repository "$scratch/repository"
export npm_config_audit=false npm_config_fund=false

# The tools link to the checkout. Here they get the packed archive instead.
install_archive() {
    (cd "$scratch/repository" && quietly npm ci && quietly npm pack --pack-destination "$scratch")
    cd "$scratch/repository/js"
    quietly npm ci --ignore-scripts
    rm node_modules/hitmask
    quietly npm install --no-save --ignore-scripts "$scratch"/hitmask-*.tgz
    quietly npx tsc
}

check_git_url() {
    mkdir "$scratch/game"
    (cd "$scratch/game" && quietly npm init --yes && quietly npm install "git+file://$scratch/repository")
    diff -r node_modules/hitmask "$scratch/game/node_modules/hitmask" ||
        die "the package from git differs from the packed one"
    # Its types must serve a project that has none of a page's.
    quietly npx tsc --noEmit --strict --module nodenext --lib es2022 --typeRoots none \
        node_modules/hitmask/js/dist/{index,phaser,pixi}.d.ts
}

if [ "${1:-}" = --bench ]; then
    folder=$(realpath "${2:-$root/sprites}")
    install_archive
    node out/bench/main.js "$folder"
    exit
fi

"$root/scripts/build-wasm.sh" --check
build test release hitmask_cli
install_archive
check_git_url
npm run --silent lint
HITMASK=$root/build/release/bin/hitmask node --test --test-concurrency=1 --test-reporter=spec out/tests/*.test.js
node out/bench/main.js --check
