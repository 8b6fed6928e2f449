#!/usr/bin/env bash
# hitmask_bench --csv | speed-chart.sh > docs/images/speed.svg
# Draws a bar for each row that has a peer, on a logarithmic scale.
set -euo pipefail

awk -F '"' '
BEGIN { most = 100 }
function x_of(ratio) { return 380 + 340 * log(ratio) / log(most) }
NF == 5 && $2 !~ /portable/ && split($5, cells, ",") && cells[5] != "" {
    names[++count] = $2 " \302\267 " $4
    ratios[count] = cells[5]
    if (cells[5] + 0 > most) most = cells[5] + 0
}
END {
    height = 60 + count * 19
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"780\" height=\"%d\" ", height
    print "font-family=\"sans-serif\" font-size=\"12\" fill=\"#e4e6ea\">"
    print "<rect width=\"100%\" height=\"100%\" rx=\"6\" fill=\"#1d1e22\"/>"
    print "<text x=\"16\" y=\"24\" font-weight=\"bold\">How many times as fast as the peer</text>"
    for (ratio = 1; ratio <= most; ratio *= 10) {
        printf "<path d=\"M%d 32V%d\" stroke=\"#50535c\"/>\n", x_of(ratio), height - 14
        printf "<text x=\"%d\" y=\"24\" text-anchor=\"middle\">%d\303\227</text>\n", x_of(ratio), ratio
    }
    for (i = 1; i <= count; i++) {
        y = 31 + i * 19
        end = x_of(ratios[i])
        printf "<text x=\"330\" y=\"%d\" text-anchor=\"end\">%s</text>\n", y, names[i]
        printf "<path d=\"M%d %dH%.1f\" stroke=\"%s\" stroke-width=\"12\"/>\n", x_of(1), y - 4, end,
            ratios[i] < 1 ? "#ff2d55" : "#5aa7ff"
        printf "<text x=\"%.1f\" y=\"%d\">%s</text>\n", (end > x_of(1) ? end : x_of(1)) + 6, y, ratios[i]
    }
    print "</svg>"
}'
