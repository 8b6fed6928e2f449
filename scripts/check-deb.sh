#!/usr/bin/env bash
# Makes the .deb, unpacks it outside the checkout and uses all that is in it.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need app tests deb
on_desktop "$@"
build test release
make_scratch
cd "$scratch"
quietly cpack --config "$root/build/release/CPackConfig.cmake" -B package
dpkg-deb --extract package/hitmask_*.deb .
export PATH=$scratch/usr/bin:$PATH
# shellcheck source=packaging/completion.bash
. usr/share/bash-completion/completions/hitmask

check_dependencies() {
    local depends library package
    depends=" $(dpkg-deb --field package/hitmask_*.deb Depends | tr -d ,) "
    for library in $(readelf -d usr/bin/hitmask | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p'); do
        package=$(dpkg-query --search "*/$(gcc -print-multiarch)/$library" | sed -n '1s/:.*//p')
        [[ $depends = *" $package "* ]] || die "the package does not depend on $package"
    done
    quietly apt-get install --simulate ./package/hitmask_*.deb
}

# expect_completion CHOICE WORD...: Tab at the end of the words offers the choice.
expect_completion() {
    COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))
    _hitmask hitmask "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ " ${COMPREPLY[*]} " = *" $1 "* ]] || die "'${*:2}' does not complete to $1"
}

check_desktop_files() {
    desktop-file-validate usr/share/applications/hitmask.desktop
    file usr/share/icons/hicolor/128x128/apps/hitmask.png | grep -q '128 x 128'
    MANWIDTH=100 man --warnings -l usr/share/man/man1/hitmask.1* >manual 2>warnings
    [ ! -s warnings ] || die "$(cat warnings)"
    local command option
    for command in $(_hitmask_commands hitmask); do
        grep -q "hitmask $command" manual || die "the man page lacks $command"
        for option in $(_hitmask_options hitmask "$command" | cut -d ' ' -f 1); do
            grep -qF -- "$option" manual || die "the man page lacks $option"
        done
    done
    expect_completion overlap hitmask ov
    expect_completion usr hitmask us
    expect_completion --at hitmask overlap a.png --a
    expect_completion outline hitmask export --format o
}

# Every file that the program opens is traced, to show that none is in the checkout.
check_commands() {
    local art=usr/share/hitmask/sprites
    local traced=(strace -f -qq -A -o trace -e trace=%file hitmask)
    quietly "${traced[@]}" info $art/imp.png
    quietly "${traced[@]}" overlap $art/penguin.png $art/imp.png --at 140,0
    quietly "${traced[@]}" sweep $art/penguin.png $art/imp.png --from 400,0 --to 0,0
    quietly "${traced[@]}" export $art/imp.png -o imp.hmk
    quietly "${traced[@]}" check $art/square.json
    quietly env -u DISPLAY "${traced[@]}" render $art/demo.json -o demo.png
    "${traced[@]}" &
    wait_for_title ' [1-9][0-9]* px overlap'
    xdotool key alt+F4
    wait $!
    ! grep -F "\"$root/" trace || die "the installed program reads the checkout"
}

check_dependencies
check_desktop_files
check_commands
