#include "scene/file/scene_merge.h"

#include "assets/formats/text_file.h"
#include "support/allocate.h"
#include "support/json/json_read.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    SIDE_OURS = 1,
    SIDE_THEIRS = 2
} Sides;

/* Each marker says which sides the lines after it belong to. After | comes their
 * common ancestor. */
static Sides sides_after(const char *line, Sides sides) {
    static const Sides marked[] = {SIDE_OURS, 0, SIDE_THEIRS, SIDE_OURS | SIDE_THEIRS};
    static const char markers[] = "<|=>";
    return is_conflict_marker(line) ? marked[strchr(markers, *line) - markers] : sides;
}

static json_t *parse_side(const char *text, Sides side, Failure *failure) {
    Buffer own = {0};
    Sides sides = SIDE_OURS | SIDE_THEIRS;
    for (const char *line = text; *line;) {
        size_t length = strcspn(line, "\n");
        sides = sides_after(line, sides);
        buffer_add(&own, line, sides & side && !is_conflict_marker(line) ? length : 0);
        buffer_add_text(&own, "\n");
        line += length + (line[length] ? 1 : 0);
    }
    json_t *root = buffer_is_whole(&own, NULL, failure)
                       ? json_parse(own.bytes, own.size, NULL, failure)
                       : NULL;
    buffer_free(&own);
    return root;
}

/* A sprite is known by its name, and any other item by all of it. Free it. */
static char *identity_of(const json_t *item) {
    const json_t *name = member_of(item, "name");
    return json_dumps(name ? name : item, JSON_ENCODE_ANY | JSON_SORT_KEYS);
}

static bool merge_lists(json_t *ours, const json_t *theirs, Failure *failure) {
    Table known = {0};
    size_t own_count = json_array_size(ours);
    bool fine = true;
    for (size_t i = 0; i < own_count + json_array_size(theirs) && fine; i++) {
        json_t *item =
            i < own_count ? json_array_get(ours, i) : json_array_get(theirs, i - own_count);
        char *identity = allocate_or_exit(identity_of(item));
        TableEntry *entry = table_put(&known, identity, strlen(identity));
        if (!entry->value && i >= own_count) {
            json_array_append(ours, item);
        } else if (entry->value && !json_equal(entry->value, item)) {
            fine = FAIL(failure, NULL, "its two sides differ on the sprite %.200s", identity);
        }
        entry->value = item;
        free(identity);
    }
    table_free(&known);
    return fine;
}

/* A sprite that one side lists may be one that the other has removed, which "without"
 * then tells. */
static void drop_removed(json_t *root, const json_t *other) {
    Table removed = {0};
    const json_t *paths = member_of(other, "without");
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const json_t *path = json_array_get(paths, i);
        if (json_is_string(path)) {
            table_put(&removed, json_string_value(path), json_string_length(path));
        }
    }
    json_t *sprites = member_of(root, "sprites");
    for (size_t i = json_array_size(sprites); i-- > 0;) {
        const json_t *image = member_of(json_array_get(sprites, i), "image");
        if (json_is_string(image) &&
            table_find(&removed, json_string_value(image), json_string_length(image))) {
            json_array_remove(sprites, i);
        }
    }
    table_free(&removed);
}

static bool merge_scenes(json_t *ours, json_t *theirs, Failure *failure) {
    drop_removed(ours, theirs);
    drop_removed(theirs, ours);
    bool fine = true;
    for (void *at = json_object_iter(theirs); at && fine; at = json_object_iter_next(theirs, at)) {
        const char *key = json_object_iter_key(at);
        json_t *other = json_object_iter_value(at);
        json_t *own = json_object_get(ours, key);
        bool is_version = strcmp(key, "version") == 0;
        if (!own || (is_version && json_number_value(other) > json_number_value(own))) {
            json_object_set(ours, key, other);
        } else if (json_is_array(own) && json_is_array(other)) {
            fine = merge_lists(own, other, failure);
        } else if (!is_version && !json_equal(own, other)) {
            fine = FAIL(failure, NULL, "its two sides differ on \"%.200s\"", key);
        }
    }
    return fine;
}

static int add_text(const char *text, size_t size, void *out) {
    buffer_add(out, text, size);
    return 0;
}

bool merge_conflicts(const char *text, Buffer *out, Failure *failure) {
    json_t *ours = parse_side(text, SIDE_OURS, failure);
    json_t *theirs = ours ? parse_side(text, SIDE_THEIRS, failure) : NULL;
    bool fine = theirs && merge_scenes(ours, theirs, failure);
    if (fine) {
        json_dump_callback(ours, add_text, out, 0);
    }
    json_decref(ours);
    json_decref(theirs);
    return fine && buffer_is_whole(out, NULL, failure);
}
