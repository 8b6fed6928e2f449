#include "assets/formats/tiled/document.h"

#include "support/json/json_scan.h"
#include "support/text.h"

#include <string.h>

static bool key_is_in(const JsonScan *scan, const char *const *words) {
    while (*words && !json_span_is(scan->key, *words)) {
        words++;
    }
    return *words != NULL;
}

/* Old files have no "type", and a file that is cut short has lost it, since it comes late. */
TiledKind tiled_json_kind(const TextFile *text) {
    bool has_layers = false;
    bool is_tiled = false;
    bool has_tiles = false;
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    while (json_scan_next(&scan)) {
        if (scan.token != ':' || scan.depth != 1) {
            continue;
        }
        if (key_is_in(&scan, KEYS("frames", "textures", "sprites"))) {
            return TILED_OTHER;
        }
        if (key_is_in(&scan, KEYS("object"))) {
            return TILED_TEMPLATE;
        }
        has_layers |= key_is_in(&scan, KEYS("layers"));
        is_tiled |= key_is_in(&scan, KEYS("tilewidth", "infinite", "compressionlevel"));
        has_tiles |= key_is_in(&scan, KEYS("tiles", "image", "tilecount"));
        if (has_layers && is_tiled) {
            return TILED_MAP;
        }
    }
    return is_tiled && has_tiles ? TILED_TILESET : TILED_OTHER;
}

bool tiled_refuse_values(Failure *failure) {
    return FAIL(failure, NULL,
                "past the limit of %s values, not counting cells, in a map and its tilesets; "
                "split it",
                number_grouped(MAX_MAP_VALUES).text);
}

/* Moves the list that starts here to `cells`. Its line ends stay, for the parser's messages. */
static void lift_list(JsonScan *scan, Buffer *rest, Buffer *cells) {
    size_t size = strcspn(scan->at, "]\"[");
    const char *end = scan->at + size;
    if (*end != ']' && end < scan->end) {
        return;
    }
    buffer_printf(rest, "%zu,%zu", cells->size, size);
    buffer_add(cells, scan->at, size);
    for (; scan->at < end; scan->at++) {
        if (*scan->at == '\n') {
            buffer_add(rest, "\n", 1);
        }
    }
}

static bool lift_cells(const TextFile *text, size_t *values, Buffer *rest, Buffer *cells,
                       Failure *failure) {
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    const char *copied = scan.at;
    while (json_scan_next(&scan)) {
        if (scan.depth > MAX_DEPTH) {
            return refuse_depth(NULL, failure);
        }
        bool starts_value = scan.token == '{' || scan.token == '[' || scan.token == ',';
        if (starts_value && ++*values > MAX_MAP_VALUES) {
            return tiled_refuse_values(failure);
        }
        if (scan.token == '[' && json_scan_is_value_of(&scan, "data")) {
            buffer_add(rest, copied, (size_t)(scan.at - copied));
            lift_list(&scan, rest, cells);
            copied = scan.at;
        }
    }
    buffer_add(rest, copied, (size_t)(scan.end - copied));
    return buffer_is_whole(rest, NULL, failure) && buffer_is_whole(cells, NULL, failure);
}

bool tiled_json_parse(const TextFile *text, size_t *values, TiledDocument *out, Failure *failure) {
    Buffer rest = {0};
    if (lift_cells(text, values, &rest, &out->cells, failure)) {
        out->root = json_parse(rest.bytes, rest.size, NULL, failure);
    }
    buffer_free(&rest);
    return out->root != NULL;
}
