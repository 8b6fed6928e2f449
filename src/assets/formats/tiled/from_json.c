#include "assets/formats/tiled/document.h"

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
        if (json_span_is_in(scan.key, KEYS("frames", "textures", "sprites"))) {
            return TILED_OTHER;
        }
        if (json_span_is_in(scan.key, KEYS("object"))) {
            return TILED_TEMPLATE;
        }
        has_layers |= json_span_is_in(scan.key, KEYS("layers"));
        is_tiled |= json_span_is_in(scan.key, KEYS("tilewidth", "infinite", "compressionlevel"));
        has_tiles |= json_span_is_in(scan.key, KEYS("tiles", "image", "tilecount"));
        if (has_layers && is_tiled) {
            return TILED_MAP;
        }
    }
    return is_tiled && has_tiles ? TILED_TILESET : TILED_OTHER;
}

bool tiled_json_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure) {
    return document_parse_json(text, KEYS("data"), values, out, failure);
}
