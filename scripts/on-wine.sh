#!/usr/bin/env bash
# on-wine.sh COMMAND...: runs a command on an invisible desktop, where `wine` has a new Windows.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

on_desktop "$@"
export WINEPREFIX=$HOME/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No .NET, no browser, and no entries in this system's menus.
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
# Wine would show this system's fonts as Windows's, and so hide a search that finds none there.
export FONTCONFIG_FILE=$HOME/no-fonts.conf
echo '<fontconfig/>' >"$FONTCONFIG_FILE"

mkdir "$WINEPREFIX"
trap 'wineserver --kill || true; wineserver --wait' EXIT
# Wine's services keep the streams that they start with, and would hold a pipe open.
{
    wineserver --persistent
    wine wineboot --init
} >"$HOME/wine.log" 2>&1 || die "Wine did not start: $(cat "$HOME/wine.log")"
for font in tahoma tahomabd; do
    cp /usr/share/wine/fonts/$font.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    quietly wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' \
        /v "$font (TrueType)" /d $font.ttf
done
"$@"
