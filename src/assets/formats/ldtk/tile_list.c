#include "assets/formats/ldtk/tile_list.h"

#include "assets/formats/map/document.h"
#include "support/text.h"

#include <ctype.h>
#include <math.h>

#define FARTHEST_TILE (1 << 28)

/* The number between the latest token and the next, which it moves to. NaN if there is none. */
static double take_number(JsonScan *scan) {
    const char *start = scan->at;
    if (!json_scan_next(scan)) {
        return NAN;
    }
    JsonSpan text = span_trimmed((JsonSpan){start, (size_t)(scan->at - 1 - start)});
    while (text.size > 0 && isspace((unsigned char)text.start[text.size - 1])) {
        text.size--;
    }
    /* Nearly all are plain digits, which strtod would take most of the time to read. */
    double number = 0;
    size_t digits = 0;
    for (; digits < text.size && isdigit((unsigned char)text.start[digits]); digits++) {
        number = number * 10 + (text.start[digits] - '0');
    }
    bool is_number =
        (digits > 0 && digits == text.size) || number_parse(text.start, text.size, &number);
    return is_number ? number : (double)NAN;
}

static int32_t take_whole(JsonReader *json, JsonScan *scan, const char *key) {
    double number = take_number(scan);
    if (!number_is_whole(number, -FARTHEST_TILE, FARTHEST_TILE)) {
        read_fail(json, "\"%s\" must be in whole numbers, within the limit of %s from 0", key,
                  number_grouped(FARTHEST_TILE).text);
        return 0;
    }
    return (int32_t)number;
}

static hmk_vec take_pair(JsonReader *json, JsonScan *scan, const char *key) {
    hmk_vec pair = {0, 0};
    if (json_scan_next(scan) == '[') {
        pair.x = take_whole(json, scan, key);
    }
    if (scan->previous == '[' && scan->token == ',') {
        pair.y = take_whole(json, scan, key);
    }
    if (scan->previous != ',' || scan->token != ']') {
        read_fail(json, "\"%s\" must be [x, y]", key);
    }
    return pair;
}

bool tile_list_next(JsonReader *json, JsonScan *scan, ListedTile *out) {
    if (span_trimmed((JsonSpan){scan->at, (size_t)(scan->end - scan->at)}).size == 0) {
        return false;
    }
    if (json_scan_next(scan) == ',') {
        json_scan_next(scan);
    }
    *out = (ListedTile){.id = -1, .opacity = 1};
    bool has_place = false;
    bool has_source = false;
    while (scan->depth > 0 && !json->failed && json_scan_next(scan)) {
        if (scan->token != ':' || scan->depth != 1) {
            continue;
        }
        if (json_span_is(scan->key, "px")) {
            out->at = take_pair(json, scan, "px");
            has_place = true;
        } else if (json_span_is(scan->key, "src")) {
            out->source = take_pair(json, scan, "src");
            has_source = true;
        } else if (json_span_is(scan->key, "f")) {
            out->flips = take_whole(json, scan, "f");
        } else if (json_span_is(scan->key, "t")) {
            out->id = take_whole(json, scan, "t");
        } else if (json_span_is(scan->key, "a")) {
            out->opacity = take_number(scan);
        }
    }
    if (!has_place || !has_source) {
        read_fail(json, "\"%s\" is missing", has_place ? "src" : "px");
    } else if (!(out->opacity >= 0 && out->opacity <= 1)) {
        read_fail(json, "\"a\" must be a number from 0 to 1");
    }
    return !json->failed;
}
