#include "assets/formats/tiled/reading.h"

#include "assets/formats/map/images.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* A file that the map refers to. It is tried only once. */
typedef struct {
    MapDocument *document;
    char *fault; /* why that cannot be used; or NULL */
} Opened;

TiledKind tiled_kind(const void *bytes, size_t size) {
    FileKind syntax = file_kind(bytes, size);
    TiledKind kind = TILED_OTHER;
    TextFile text = {0};
    if (kind_is_text(syntax)) {
        /* A first block of UTF-16 may end within a character, and what comes before still tells. */
        text_file_open(bytes, size, NULL, &text, NULL);
        kind = syntax == KIND_XML ? tiled_xml_kind(&text) : tiled_json_kind(&text);
    }
    buffer_free(&text.converted);
    return kind;
}

static void release_opened(void *record) {
    Opened *opened = record;
    document_destroy(opened->document);
    free(opened->fault);
    free(opened);
}

void reading_close_documents(Reading *reading) {
    table_free_with(&reading->documents, release_opened);
    table_free(&reading->references);
}

MapDocument *reading_parse(Reading *reading, const char *path, const Buffer *file) {
    bool is_xml = file_kind(file->bytes, file->size) == KIND_XML;
    return map_parse(&reading->base, path, file, is_xml ? tiled_xml_parse : tiled_json_parse);
}

static void load(Reading *reading, const char *path, TiledKind kind, Opened *out) {
    JsonReader *json = &reading->base.json;
    const char *noun = kind == TILED_TILESET ? "tileset" : "template";
    Buffer file = {0};
    if (map_list_file(&reading->base, path, false) &&
        map_accept(&reading->base, input_read(path, &file, json->failure))) {
        if (kind_is_text(file_kind(file.bytes, file.size))) {
            out->document = reading_parse(reading, path, &file);
        }
        if (tiled_kind(file.bytes, file.size) != kind) {
            read_fail(json, "not a Tiled %s; correct the reference", noun);
        }
        if (json->failed) {
            failure_name_file(json->failure, path);
        }
    }
    buffer_free(&file);
    if (json->failed) {
        failure_explain(json->failure, NULL, "its %s", noun);
        out->fault = allocate_text(json->failure->text);
    }
}

static Opened *find_or_load(Reading *reading, const MapDocument *owner, const char *reference,
                            TiledKind kind) {
    char *path = path_resolve(owner->path, reference);
    TableEntry *entry = table_put(&reading->documents, path, strlen(path));
    if (!entry->value) {
        entry->value = allocate(1, sizeof(Opened));
        load(reading, path, kind, entry->value);
    }
    free(path);
    return entry->value;
}

const MapDocument *reading_open(Reading *reading, const MapDocument *owner, const char *reference,
                                TiledKind kind) {
    if (reading->base.json.failed) {
        return NULL;
    }
    char *key = allocate_format("%p %s", (const void *)owner, reference);
    TableEntry *entry = table_put(&reading->references, key, strlen(key));
    free(key);
    if (!entry->value) {
        entry->value = find_or_load(reading, owner, reference, kind);
    }
    const Opened *opened = entry->value;
    if (opened->fault) {
        read_fail(&reading->base.json, "%s", opened->fault);
        return NULL;
    }
    return opened->document;
}

bool is_within_tiled(const char *reference) {
    return reference && (strncmp(reference, ":/", 2) == 0 || strncmp(reference, "qrc:", 4) == 0);
}

static char *path_of_image(Reading *reading, const MapDocument *owner, const json_t *object) {
    const char *reference = read_text(&reading->base.json, object, "image");
    return reference && *reference ? path_resolve(owner->path, reference) : NULL;
}

void mention_image(Reading *reading, const MapDocument *owner, const json_t *object,
                   bool stands_alone) {
    char *path = path_of_image(reading, owner, object);
    if (path) {
        map_list_file(&reading->base, path, stands_alone);
    }
    free(path);
}

bool read_image(Reading *reading, const MapDocument *owner, const json_t *object, Cutout *out) {
    JsonReader *json = &reading->base.json;
    uint32_t key = 0;
    bool has_key = read_color(json, object, "transparentcolor", &key);
    char *path = path_of_image(reading, owner, object);
    bool is_there = path && image_want(&reading->base, path, out);
    if (!path && member_of(object, "imagedata")) {
        read_fail(json, "its image is embedded, which hitmask does not read; save it as a file of "
                        "its own");
    }
    free(path);
    if (is_there && has_key) {
        out->key = key & 0xFFFFFF;
    }
    return is_there;
}

bool read_switch(JsonReader *json, const json_t *object, const char *key, bool fallback) {
    const json_t *value = member_of(object, key);
    const char *text = json_string_value(value);
    if (json_is_boolean(value) || text_equal(text, "true") || text_equal(text, "false")) {
        return json_is_true(value) || text_equal(text, "true");
    }
    return read_int(json, object, key, 0, 1, fallback);
}
