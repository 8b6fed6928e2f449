#!/usr/bin/env bash
# Writes docs/api.md from the public headers. With --check, fails if it is out of date instead.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

cd "$root/include/hitmask"
headers=(base.h mask.h overlap.h shape.h contact.h motion.h world.h edit.h transform.h pose.h geometry.h
    pack.h sdl.h)
for header in *.h; do
    [[ " hitmask.h ${headers[*]} " = *" $header "* ]] || die "give $header a place in the list"
done

# Prints "/** text */ declaration" as a heading, the declaration and the text.
entries() {
    awk '
        function name_of(code) {
            if (code ~ /^#define/) { split(code, words, /[ \n]/); return words[2] }
            if (code ~ /^typedef/) { sub(/;$/, "", code) } else { sub(/\(.*/, "", code) }
            sub(/.*[^a-z0-9_]/, "", code)
            return code
        }
        function flush() {
            gsub(/HMK_API |static inline /, "", code)
            if (code !~ /^typedef|^#define/) { gsub(/\n +/, "\n    ", code); sub(/ \{$/, ";", code) }
            printf "\n### %s\n\n```c\n%s\n```\n\n%s\n", name_of(code), code, text
            state = ""
        }
        /^\/\*\* / { state = "text"; text = ""; code = "" }
        state == "text" {
            line = $0
            if (sub(/ *\*\/$/, "", line)) { state = "code" }
            sub(/^(\/\*\*| \*) */, "", line)
            text = text (text == "" ? "" : "\n") line
            next
        }
        state == "code" && $0 == "" && code ~ /^#define/ { flush(); next }
        state == "code" {
            code = code (code == "" ? "" : "\n") $0
            if (code ~ /^typedef.*\{/ ? /^\}/ : /;$/ || /\) \{$/) { flush() }
            next
        }
        # A type whose name ends in "_" is private.
        /^typedef struct \{$/ { open_struct = FNR; next }
        open_struct && /^\} [a-z_]*_;$/ { open_struct = 0 }
        /^(HMK_API|typedef)/ || (open_struct && /^\}/) {
            print FILENAME ":" FNR ": no /** comment */" >"/dev/stderr"; exit 1
        }
    ' "$1"
}

# Each header starts with "/* Title: summary */".
summary() {
    sed -n '1s|^/\* \(.*\) \*/$|\1|p' "$1"
}

reference() {
    cat <<'END'
# API reference

<!-- Generated from include/hitmask/ by scripts/api-docs.sh. Edit the headers instead. -->

`<hitmask/hitmask.h>` brings in every header but `sdl.h`. The [library guide](library.md) shows the
calls at work.

| Header | Holds |
| --- | --- |
END
    for header in "${headers[@]}"; do
        echo "| [$header](#${header/./}) | $(summary "$header") |"
    done
    for header in "${headers[@]}"; do
        printf '\n## %s\n\n%s\n' "$header" "$(summary "$header")"
        entries "$header"
    done
}

make_scratch
reference >"$scratch/api.md"
if [ "${1:-}" = --check ]; then
    diff -u "$root/docs/api.md" "$scratch/api.md" || die "docs/api.md is stale: run scripts/api-docs.sh"
else
    cp "$scratch/api.md" "$root/docs/api.md"
fi
