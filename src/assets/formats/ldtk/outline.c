#include "assets/formats/ldtk/outline.h"

#include "assets/image/file_kind.h"

#include <SDL_stdinc.h>

/* Other programs have a "jsonVersion" too, so it takes a second key. */
static LdtkKind kind_of_text(const TextFile *text) {
    bool has_version = false;
    bool has_project_key = false;
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    while (json_scan_next(&scan)) {
        if (scan.token != ':' || scan.depth != 1) {
            continue;
        }
        if (json_span_is_in(scan.key, KEYS("frames", "textures", "sprites", "layers"))) {
            return LDTK_OTHER;
        }
        if (json_span_is_in(scan.key, KEYS("layerInstances", "pxWid"))) {
            return LDTK_LEVEL;
        }
        has_version |= json_span_is(scan.key, "jsonVersion");
        has_project_key |=
            json_span_is_in(scan.key, KEYS("__header__", "appBuildId", "nextUid", "defs"));
        if (has_version && has_project_key) {
            return LDTK_PROJECT;
        }
    }
    return LDTK_OTHER;
}

LdtkKind ldtk_kind(const void *bytes, size_t size) {
    if (file_kind(bytes, size) != KIND_JSON) {
        return LDTK_OTHER;
    }
    /* A first block of UTF-16 may end within a character, and what comes before still tells. */
    TextFile text = {0};
    text_file_open(bytes, size, NULL, &text, NULL);
    LdtkKind kind = kind_of_text(&text);
    buffer_free(&text.converted);
    return kind;
}

/* A level or a layer that the scan is in. */
typedef struct {
    size_t depth; /* of its members; 0 outside any list of such things */
    JsonSpan name;
} OpenItem;

static void follow(const JsonScan *scan, const char *list_key, const char *name_key,
                   OpenItem *item) {
    if (scan->token == '[' && json_scan_is_value_of(scan, list_key)) {
        item->depth = scan->depth + 1;
    } else if (scan->depth + 1 < item->depth) {
        item->depth = 0;
    }
    if (!item->depth || scan->depth < item->depth) {
        item->name = (JsonSpan){0};
    } else if (scan->token == '"' && scan->depth == item->depth &&
               json_scan_is_value_of(scan, name_key)) {
        item->name = scan->string;
    }
}

static void name_item(const char *noun, OpenItem item, Failure *failure) {
    if (item.name.start) {
        failure_explain(failure, NULL, "%s \"%.*s\"", noun, (int)SDL_min(item.name.size, 100),
                        item.name.start);
    }
}

/* A text whose brackets all close ends in neither a level nor a layer. */
static void name_where_it_ends(const TextFile *text, Failure *failure) {
    OpenItem level = {0};
    OpenItem layer = {0};
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    while (json_scan_next(&scan)) {
        follow(&scan, "levels", "identifier", &level);
        follow(&scan, "layerInstances", "__identifier", &layer);
    }
    name_item("layer", layer, failure);
    name_item("level", level, failure);
}

bool ldtk_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure) {
    /* The last two are long, and nothing here needs them. */
    const char *const *lists =
        KEYS("intGridCsv", "autoLayerTiles", "gridTiles", "autoRuleGroups", "toc");
    bool done = document_parse_json(text, lists, values, out, failure);
    if (!done && *values <= MAX_MAP_VALUES) {
        name_where_it_ends(text, failure);
    }
    return done;
}
