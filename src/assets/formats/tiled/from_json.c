#include "assets/formats/tiled/document.h"

#include "support/text.h"

#include <string.h>

/* Steps from one mark to the next, past strings, and knows the last string. */
typedef struct {
    const char *at, *end;
    const char *string;
    size_t length;
    int depth;
} Scan;

static Scan scan_of(const TextFile *text) {
    return (Scan){.at = text->bytes, .end = text->bytes + text->size, .string = ""};
}

static void pass_string(Scan *scan) {
    scan->string = scan->at;
    while (scan->at < scan->end && *scan->at != '"') {
        scan->at += *scan->at == '\\' && scan->at + 1 < scan->end ? 2 : 1;
    }
    scan->length = (size_t)(scan->at - scan->string);
    scan->at += scan->at < scan->end;
}

/* The next of : , { and [, or 0 at the end. */
static char next_mark(Scan *scan) {
    while (scan->at < scan->end) {
        char letter = *scan->at++;
        if (letter == '"') {
            pass_string(scan);
        } else if (letter == '}' || letter == ']') {
            scan->depth--;
        } else if (letter == '{' || letter == '[' || letter == ':' || letter == ',') {
            scan->depth += letter == '{' || letter == '[';
            return letter;
        }
    }
    return 0;
}

static bool string_is_in(const Scan *scan, const char *const *words) {
    while (*words &&
           !(strlen(*words) == scan->length && memcmp(*words, scan->string, scan->length) == 0)) {
        words++;
    }
    return *words != NULL;
}

/* Old files have no "type", and a file that is cut short has lost it, since it comes late. */
TiledKind tiled_json_kind(const TextFile *text) {
    bool has_layers = false;
    bool is_tiled = false;
    bool has_tiles = false;
    Scan scan = scan_of(text);
    for (char mark = next_mark(&scan); mark; mark = next_mark(&scan)) {
        if (mark != ':' || scan.depth != 1) {
            continue;
        }
        if (string_is_in(&scan, KEYS("frames", "textures", "sprites"))) {
            return TILED_OTHER;
        }
        if (string_is_in(&scan, KEYS("object"))) {
            return TILED_TEMPLATE;
        }
        has_layers |= string_is_in(&scan, KEYS("layers"));
        is_tiled |= string_is_in(&scan, KEYS("tilewidth", "infinite", "compressionlevel"));
        has_tiles |= string_is_in(&scan, KEYS("tiles", "image", "tilecount"));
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
static void lift_list(Scan *scan, Buffer *rest, Buffer *cells) {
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
    Scan scan = scan_of(text);
    const char *copied = scan.at;
    for (char before = 0, mark = next_mark(&scan); mark; before = mark, mark = next_mark(&scan)) {
        if (scan.depth > MAX_DEPTH) {
            return refuse_depth(NULL, failure);
        }
        if (mark != ':' && ++*values > MAX_MAP_VALUES) {
            return tiled_refuse_values(failure);
        }
        if (mark == '[' && before == ':' && string_is_in(&scan, KEYS("data"))) {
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
