#!/usr/bin/env bash
# Renders sprites/source/ to the PNGs in sprites/. A .txt file is a pixel map, a letter a pixel,
# in the colours of palette.txt.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need art
make_scratch
cd "$root/sprites/source"

# finish OUT INPUT...: a small PNG with no date in it, so that rendering again changes nothing.
finish() {
    convert "${@:2}" -strip -background black -alpha background -quality 90 "PNG32:../$1.png"
}

pixel_map() {
    awk 'NR == FNR { colour[$1] = $2; next }
         { rows[height++] = $0 }
         END {
             print "# ImageMagick pixel enumeration: " length(rows[0]) "," height ",255,srgba"
             for (y = 0; y < height; y++) {
                 if (length(rows[y]) != length(rows[0])) exit 1
                 for (x = 0; x < length(rows[y]); x++) {
                     hex = colour[substr(rows[y], x + 1, 1)]
                     if (hex == "") exit 1
                     print x "," y ": (" byte(hex, 1) "," byte(hex, 3) "," byte(hex, 5) "," byte(hex, 7) ")"
                 }
             }
         }
         function digit(hex, at) { return index("0123456789abcdef", substr(hex, at, 1)) - 1 }
         function byte(hex, at) { return 16 * digit(hex, at) + digit(hex, at + 1) }' \
        palette.txt "$1" >"$scratch/map" || die "$1 has a ragged row or an unknown letter"
    convert "txt:$scratch/map" "PNG32:$scratch/$(basename "$1" .txt).png"
}

# knight_frame PART+X+Y...: one 40x28 frame, from parts laid one over another.
frames=()
knight_frame() {
    local part layers=()
    for part in "$@"; do
        layers+=("$scratch/${part%%+*}.png" -geometry "+${part#*+}" -composite)
    done
    frames+=("$scratch/frame${#frames[@]}.png")
    convert -size 40x28 xc:none "${layers[@]}" "PNG32:${frames[-1]}"
}

for source in *.svg; do
    rsvg-convert "$source" | finish "${source%.svg}" -
done

for source in *.txt; do
    [ "$source" != palette.txt ] || continue
    pixel_map "$source"
    finish "${source%.txt}" "$scratch/${source%.txt}.png"
done

for source in knight/*.txt; do
    pixel_map "$source"
done
knight_frame stand+4+24 body+4+6 upright+17+9
knight_frame pass+4+23 body+4+5 upright+17+8
knight_frame stride+4+24 body+4+6 upright+18+9
knight_frame pass+4+23 body+4+5 upright+17+9
knight_frame stand+4+24 body+3+6 upright+16+3
knight_frame stride+4+24 body+5+6 slant+17+9
knight_frame stride+6+24 body+7+6 level+20+18
knight_frame stand+4+24 body+4+6 level+16+18
finish knight "${frames[@]}" -background none +append +repage
