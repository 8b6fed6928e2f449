#!/usr/bin/env bash
# commands.sh WINDOWS_PROGRAM LINUX_PROGRAM: the commands do under Wine what they do on Linux.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

windows=(wine "$1")
linux=$2
make_scratch
drive=$WINEPREFIX/drive_c

# outcome FILE COMMAND...: keeps all that a command prints, through a pipe, and its status.
outcome() {
    local status=0
    "${@:2}" 2>&1 | cat >"$1" || status=$?
    echo "status $status" >>"$1"
}

# as_on_linux STATUS ARGUMENT...
as_on_linux() {
    outcome "$scratch/linux" "$linux" "${@:2}"
    outcome "$scratch/windows" "${windows[@]}" "${@:2}"
    diff -au "$scratch/linux" "$scratch/windows" || die "not as on Linux: ${*:2}"
    grep -aq "status $1\$" "$scratch/windows" || die "the status is not $1: ${*:2}"
}

# refuses WORDS ARGUMENT...
refuses() {
    outcome "$scratch/windows" "${windows[@]}" "${@:2}"
    [[ $(cat "$scratch/windows") == *"$1"*"status 2" ]] ||
        die "${*:2} did not refuse with '$1': $(cat "$scratch/windows")"
}

mkdir -p "$drive/art/спрайты" "$WINEPREFIX/dosdevices/unc/server"
ln -s "$drive/art" "$WINEPREFIX/dosdevices/unc/server/share"
cd "$drive/art"
cp "$root"/tests/fixtures/{format1,images}/* .
cp heart.png 'спрайты/héros 英雄 🙂.png'

# Results, of every kind of file.
as_on_linux 0 --help
as_on_linux 0 info knight.json --rotate 33.3 --scale 1.7 --grow 2
as_on_linux 0 info scene.json --json
as_on_linux 0 overlap masks.hmk heart.png --at 6,3 --json
as_on_linux 0 sweep key.png heart.png --from -40,1 --to 40,1
for image in heart.{bmp,gif,webp} lossy.webp runs.bmp progressive.jpg; do
    as_on_linux 0 info "$image"
done
cp "$root/tests/fuzz/corpus/aseprite/groups.ase" .
as_on_linux 0 export groups.ase --format text
cat >level.tmx <<'END'
<map orientation="orthogonal" width="2" height="2" tilewidth="15" tileheight="14">
<tileset firstgid="1" tilewidth="15" tileheight="14" tilecount="1" columns="1">
<image source="спрайты/héros 英雄 🙂.png" width="15" height="14"/></tileset>
<layer name="ground" width="2" height="2"><data encoding="base64" compression="zstd">
KLUv/QRYgQAAAQAAAAAAAAABAAAAAQAAAOmmpXE=</data></layer></map>
END
as_on_linux 0 export level.tmx --format text
as_on_linux 0 info 'спрайты/héros 英雄 🙂.png'
as_on_linux 2 info 'нет.png'

# Every byte survives a pipe, and a file.
for format in hmk png c; do
    as_on_linux 0 export knight.json --format "$format"
done
"$linux" export heart.png -o heart.hmk
echo old >'маска.hmk'
"${windows[@]}" export heart.png -o 'маска.hmk'
cmp heart.hmk 'маска.hmk'

# Each way to spell a path.
"$linux" export heart.png --format text -o heart.txt
for path in '.\спрайты\..\heart.png' 'C:\art\heart.png' c:/ART/Heart.PNG '\art\heart.png' \
    C:heart.png '\\server\share\heart.png' '\\?\C:\art\heart.png'; do
    "${windows[@]}" export "$path" --format text | cmp - heart.txt || die "cannot read $path"
    refuses "choose another" export heart.png -o "$path"
done
for path in 'спрайты\..\scene.json' 'C:\art\scene.json' '\\server\share\scene.json'; do
    quietly "${windows[@]}" export "$path" --sprite knight -o "${path%.json}.hmk"
    "$linux" export scene.json --sprite knight --format hmk | cmp - scene.hmk
    rm scene.hmk
done
cmp heart.png "$root/tests/fixtures/format1/heart.png"
"${windows[@]}" check 'h*t.png' 'k?y.png' --json | diff <("$linux" check heart.png key.png --json) -

# A folder's sprites are named with slashes.
mkdir -p game/враги
cp heart.png game
cp key.png game/враги
quietly "$linux" export game -o linux/masks/
quietly "${windows[@]}" export "c:\\ART\\game\\" -o "windows\\masks\\"
diff -r linux windows
quietly "$linux" export game -o linux.hmk
quietly "${windows[@]}" export '\\server\share\game' -o windows.hmk
cmp linux.hmk windows.hmk

# A save that fails leaves the old file, and nothing else.
chmod a-w 'маска.hmk'
refuses read-only export key.png -o 'маска.hmk'
cmp heart.hmk 'маска.hmk'
refuses 'folder does not exist' export key.png -o 'nowhere\key.hmk'
[ -z "$(find . -name '*.tmp')" ] || die "a temporary file was left"

quietly "${windows[@]}" render heart.png key.png --size 320x240 -o view.png
[[ $("$linux" info view.png) == *"320 x 240"* ]] || die "render drew no picture of that size"
say "The commands do as on Linux."
