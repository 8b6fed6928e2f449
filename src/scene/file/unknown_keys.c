#include "scene/file/unknown_keys.h"

#include "support/allocate.h"
#include "support/json/json_scan.h"

#include <stdio.h>
#include <string.h>

#define MAX_EXACT_DIGITS 15

/* A long number passes through the parser as a string that starts with this: U+FDD0, which Unicode
 * sets aside for a program's own use. */
#define NUMBER_MARK "\xEF\xB7\x90"

Place place_of(const char *kind, const void *owner, size_t index) {
    Place place;
    snprintf(place.text, sizeof place.text, "%s %p %zx", kind, owner, index);
    return place;
}

static bool is_whole_number(const char *text, size_t size) {
    size_t sign = size > 0 && *text == '-';
    size_t end = sign;
    while (end < size && text[end] >= '0' && text[end] <= '9') {
        end++;
    }
    return end == size && size > sign && text[sign] != '0';
}

json_t *parse_keeping_digits(const char *text, size_t size, const char *file, Failure *failure) {
    /* The text as it is comes first, so that an error has its true column. */
    json_t *root = json_parse(text, size, file, failure);
    Buffer marked = {0};
    const char *copied = text;
    JsonScan scan = {.at = text, .end = text + size};
    /* A number lies between two tokens, and valid JSON has a token after each. */
    while (root && json_scan_next(&scan) && scan.depth > 0) {
        const char *number = scan.at + strspn(scan.at, " \t\r\n");
        size_t length = strspn(number, "0123456789.eE+-");
        if (length > MAX_EXACT_DIGITS && is_whole_number(number, length)) {
            buffer_add(&marked, copied, (size_t)(number - copied));
            buffer_printf(&marked, "\"" NUMBER_MARK "%.*s\"", (int)length, number);
            copied = number + length;
        }
    }
    if (copied > text) {
        json_decref(root);
        buffer_add(&marked, copied, (size_t)(scan.end - copied));
        root = buffer_is_whole(&marked, file, failure)
                   ? json_parse(marked.bytes, marked.size, file, failure)
                   : NULL;
    }
    buffer_free(&marked);
    return root;
}

/* The object that holds the keys of a place. It is made if need be, as is `kept`. */
static json_t *keys_at(json_t **kept, const char *place) {
    *kept = *kept ? *kept : json_object();
    if (!json_object_get(*kept, place)) {
        json_object_set_new(*kept, place, json_object());
    }
    return allocate_or_exit(json_object_get(*kept, place));
}

void keep_unknown_keys(json_t **kept, const char *place, json_t *object) {
    if (json_object_size(object) > 0) {
        allocate_or_exit(json_object_update(keys_at(kept, place), object) == 0 ? object : NULL);
    }
}

static void put_string(JsonWriter *json, const char *key, const char *text) {
    size_t mark = strlen(NUMBER_MARK);
    if (strncmp(text, NUMBER_MARK, mark) == 0 &&
        is_whole_number(text + mark, strlen(text + mark))) {
        put_literal(json, key, text + mark);
    } else {
        put_text(json, key, text);
    }
}

void put_unknown_keys(JsonWriter *json, const json_t *kept, const char *place) {
    put_parsed_members(json, json_object_get(kept, place), put_string);
}

static Place early_place(const char *place, int since) {
    Place early;
    snprintf(early.text, sizeof early.text, "%c %.45s", '0' + since, place);
    return early;
}

void keep_early_key(json_t **kept, const char *place, const json_t *object, const char *key,
                    int since) {
    json_t *value = json_object_get(object, key);
    if (value) {
        json_t *keys = keys_at(kept, early_place(place, since).text);
        allocate_or_exit(json_object_set(keys, key, value) == 0 ? keys : NULL);
    }
}

bool has_early_keys(const json_t *kept, const char *place, int since) {
    return kept && json_object_get(kept, early_place(place, since).text);
}

void put_early_keys(JsonWriter *json, const json_t *kept, const char *place, int version) {
    for (int since = 2; kept && since <= SCENE_VERSION; since++) {
        json_t *all = json_object_get(kept, early_place(place, since).text);
        for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
            char renamed[64];
            snprintf(renamed, sizeof renamed, "%s (version %d)", json_object_iter_key(at),
                     since - 1);
            put_parsed(json, version < since ? json_object_iter_key(at) : renamed,
                       json_object_iter_value(at), put_string);
        }
    }
}
