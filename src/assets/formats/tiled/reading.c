#include "assets/formats/tiled/reading.h"

#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LENGTH 1e9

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

bool reading_accept(Reading *reading, bool is_fine) {
    reading->json.failed |= !is_fine;
    return is_fine;
}

static void release_document(void *record) {
    TiledDocument *document = record;
    json_decref(document->root);
    buffer_free(&document->cells);
    free(document->path);
    free(document);
}

void reading_close_documents(Reading *reading) {
    table_free_with(&reading->documents, release_document);
    table_free(&reading->references);
}

const TiledDocument *reading_parse(Reading *reading, const char *path, const Buffer *file) {
    Failure *failure = reading->json.failure;
    reading->text_bytes += file->size;
    if (reading->text_bytes > (size_t)MIB_TO_BYTES(MAX_TEXT_MIB)) {
        read_fail(&reading->json, "past the limit of %d MiB for a map and its tilesets; split it",
                  MAX_TEXT_MIB);
        return NULL;
    }
    TiledDocument *document = allocate(1, sizeof *document);
    document->path = allocate_text(path);
    TextFile text;
    bool done = text_file_open(file->bytes, file->size, NULL, &text, failure);
    if (done && file_kind(file->bytes, file->size) == KIND_XML) {
        done = tiled_xml_parse(&text, &reading->values, document, failure);
    } else if (done) {
        done = tiled_json_parse(&text, &reading->values, document, failure);
    }
    buffer_free(&text.converted);
    if (!reading_accept(reading, done)) {
        release_document(document);
        return NULL;
    }
    table_put(&reading->documents, path, strlen(path))->value = document;
    return document;
}

bool reading_list_file(Reading *reading, const char *path, bool stands_alone) {
    Source *source = reading->load->source;
    Watch *watch = reading->load->watch;
    if (table_find(&source->pictures, path, strlen(path))) {
        return true;
    }
    if (source->pages.count == MAX_MAP_FILES) {
        read_fail(&reading->json, "past the limit of %s files for a map; merge its images",
                  number_grouped(MAX_MAP_FILES).text);
        return false;
    }
    source_page(source, path);
    watch_add(watch, path);
    watch->files[watch->count - 1].stands_alone = stands_alone;
    return true;
}

static const TiledDocument *load(Reading *reading, const char *path, TiledKind kind) {
    Buffer file = {0};
    const TiledDocument *document = NULL;
    if (reading_accept(reading, input_read(path, &file, reading->json.failure))) {
        if (kind_is_text(file_kind(file.bytes, file.size))) {
            document = reading_parse(reading, path, &file);
        }
        if (tiled_kind(file.bytes, file.size) != kind) {
            read_fail(&reading->json, "not a Tiled %s; correct the reference",
                      kind == TILED_TILESET ? "tileset" : "template");
        }
        if (reading->json.failed) {
            failure_name_file(reading->json.failure, path);
        }
    }
    buffer_free(&file);
    return reading->json.failed ? NULL : document;
}

static const TiledDocument *find_or_load(Reading *reading, const TiledDocument *owner,
                                         const char *reference, TiledKind kind) {
    char *path = path_resolve(owner->path, reference);
    const TableEntry *entry = table_find(&reading->documents, path, strlen(path));
    const TiledDocument *document = entry ? entry->value : NULL;
    if (!document && reading_list_file(reading, path, false) &&
        !(document = load(reading, path, kind))) {
        failure_explain(reading->json.failure, NULL, "its %s",
                        kind == TILED_TILESET ? "tileset" : "template");
    }
    free(path);
    return document;
}

const TiledDocument *reading_open(Reading *reading, const TiledDocument *owner,
                                  const char *reference, TiledKind kind) {
    if (reading->json.failed) {
        return NULL;
    }
    char *key = allocate_format("%p %s", (const void *)owner, reference);
    TableEntry *entry = table_put(&reading->references, key, strlen(key));
    free(key);
    if (!entry->value) {
        entry->value = (void *)find_or_load(reading, owner, reference, kind);
    }
    return entry->value;
}

bool read_switch(JsonReader *json, const json_t *object, const char *key, bool fallback) {
    const json_t *value = member_of(object, key);
    const char *text = json_string_value(value);
    if (json_is_boolean(value) || text_equal(text, "true") || text_equal(text, "false")) {
        return json_is_true(value) || text_equal(text, "true");
    }
    return read_int(json, object, key, 0, 1, fallback);
}

double read_length(JsonReader *json, const json_t *object, const char *key) {
    double length = read_number(json, object, key, 0);
    if (fabs(length) > MAX_LENGTH) {
        read_fail(json, "\"%s\" is past the limit of %s", key,
                  number_grouped((int64_t)MAX_LENGTH).text);
        return 0;
    }
    return length;
}

double read_opacity(JsonReader *json, const json_t *object) {
    double opacity = read_number(json, object, "opacity", 1);
    return SDL_clamp(opacity, 0, 1);
}

bool read_color(JsonReader *json, const json_t *object, const char *key, uint32_t *out) {
    const char *text = read_text(json, object, key);
    if (!text || !*text) {
        return false;
    }
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        read_fail(json, "\"%s\" must be a colour such as #ff00ff", key);
        return false;
    }
    *out = (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return true;
}
