#include "scene/file/scene_keys.h"

#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(Collider) == sizeof(int32_t), "a word's enum is read as an int32_t");

const char *resolve_reference(SceneReader *reader, const char *reference) {
    if (!reference) {
        return NULL;
    }
    TableEntry *entry = table_put(&reader->resolved, reference, strlen(reference));
    if (!entry->value) {
        char *path = path_resolve(reader->path, reference);
        entry->value = (void *)store_text(scene_store(reader->scene), path);
        free(path);
    }
    return entry->value;
}

static SpriteId read_sprite_name(SceneReader *reader, const json_t *object, const char *key) {
    const char *name = read_text(&reader->json, object, key);
    const Sprite *sprite = name ? scene_find(reader->scene, name) : NULL;
    if (name && !sprite) {
        read_fail(&reader->json, "no sprite is named \"%.200s\"; correct \"%s\"", name, key);
    }
    return sprite ? sprite->id : 0;
}

static void read_member(SceneReader *reader, json_t *object, const SceneKey *key, void *member) {
    JsonReader *json = &reader->json;
    const char *name = key->name;
    int32_t min = (int32_t)key->min;
    int32_t max = (int32_t)key->max;
    if (key->read) {
        key->read(reader, object, name, member);
        return;
    }
    switch (key->form) {
    case AS_CUSTOM:
        break;
    case AS_SWITCH:
        *(bool *)member = read_bool(json, object, name);
        break;
    case AS_WORD:
        if (member_of(object, name)) {
            *(int32_t *)member = min + read_word(json, object, name, key->words + min);
        }
        break;
    case AS_WHOLE:
        *(int32_t *)member = read_int(json, object, name, min, max, key->initial);
        break;
    case AS_NUMBER:
        *(double *)member = read_number(json, object, name, 0);
        break;
    case AS_VEC:
        *(hmk_vec *)member = read_vec(json, member_of(object, name), name, max);
        break;
    case AS_TEXT:
        *(const char **)member =
            store_text(scene_store(reader->scene), read_text(json, object, name));
        break;
    case AS_PATH:
        *(const char **)member = resolve_reference(reader, read_text(json, object, name));
        break;
    case AS_SPRITE:
        *(SpriteId *)member = read_sprite_name(reader, object, name);
        break;
    case AS_OBJECT:
        if (read_object(json, object, name)) {
            read_keys(reader, member_of(object, name), key->keys, member);
            keep_other_keys(reader, member_of(object, name), key->keys, name);
        }
        break;
    }
}

static void check_number(JsonReader *json, const json_t *object, const SceneKey *key) {
    double number = read_number(json, object, key->name, key->min);
    if (number < key->min || number > key->max) {
        read_fail(json, "\"%s\" must be from %g to %g", key->name, key->min, key->max);
    }
}

void read_keys(SceneReader *reader, json_t *object, const SceneKey *keys, void *out) {
    for (int turn = TURN_FIRST; turn <= TURN_LAST; turn++) {
        for (const SceneKey *key = keys; key->name; key++) {
            if (turn == TURN_FIRST && key->is_required) {
                read_require(&reader->json, object, KEYS(key->name));
            }
            if (turn == key->turn && key->version <= reader->version) {
                read_member(reader, object, key, (char *)out + key->at);
            }
            if (turn == TURN_LAST && key->form == AS_NUMBER && key->version <= reader->version) {
                check_number(&reader->json, object, key);
            }
        }
    }
}

void keep_other_keys(SceneReader *reader, json_t *object, const SceneKey *keys, const char *place) {
    for (const SceneKey *key = keys; key->name; key++) {
        if (key->version > reader->version) {
            keep_early_key(reader->unknown, place, object, key->name, key->version);
        }
        json_object_del(object, key->name);
    }
    keep_unknown_keys(reader->unknown, place, object);
}

const char *reference_to(SceneWriter *writer, const char *path) {
    TableEntry *entry = table_put(&writer->references, path, strlen(path));
    if (!entry->value) {
        entry->value = writer->path ? path_reference(writer->path, path) : allocate_text(path);
        writer->not_utf8 = utf8_is_valid(entry->value) ? writer->not_utf8 : path;
    }
    return entry->value;
}

void need_version(SceneWriter *writer, int version) {
    if (version > writer->needed_version) {
        writer->needed_version = version;
    }
}

/* Whether an object is empty shows only once it has been written, so it is then taken back. */
static void write_unless_empty(SceneWriter *writer, const SceneKey *key, const void *object) {
    JsonWriter before = writer->json;
    size_t size_before = before.out->size;
    write_object(writer, key->name, key->layout, key->keys, object, key->name);
    if (writer->json.value_count == before.value_count + 1) {
        writer->json = before;
        before.out->size = size_before;
    }
}

static bool has_default(const SceneWriter *writer, const SceneKey *key, const void *member) {
    switch (key->form) {
    case AS_SWITCH:
        return !*(const bool *)member;
    case AS_WORD:
    case AS_WHOLE:
        return *(const int32_t *)member == key->initial;
    case AS_NUMBER:
        return *(const double *)member == 0;
    case AS_VEC:
        return ((const hmk_vec *)member)->x == 0 && ((const hmk_vec *)member)->y == 0;
    case AS_TEXT:
    case AS_PATH:
        return !*(const char *const *)member;
    case AS_SPRITE:
        return !scene_sprite(writer->scene, *(const SpriteId *)member);
    default:
        return false;
    }
}

static void write_member(SceneWriter *writer, const SceneKey *key, const void *member) {
    JsonWriter *json = &writer->json;
    const char *name = key->name;
    if (key->write) {
        key->write(writer, name, member);
        return;
    }
    switch (key->form) {
    case AS_CUSTOM:
        break;
    case AS_SWITCH:
        put_bool(json, name, *(const bool *)member);
        break;
    case AS_WORD:
        put_text(json, name, key->words[*(const int32_t *)member]);
        break;
    case AS_WHOLE:
        put_int(json, name, *(const int32_t *)member);
        break;
    case AS_NUMBER:
        put_number(json, name, *(const double *)member);
        break;
    case AS_VEC:
        put_vec(json, name, *(const hmk_vec *)member);
        break;
    case AS_TEXT:
        put_text(json, name, *(const char *const *)member);
        break;
    case AS_PATH:
        put_text(json, name, reference_to(writer, *(const char *const *)member));
        break;
    case AS_SPRITE:
        put_text(json, name, scene_sprite(writer->scene, *(const SpriteId *)member)->name);
        break;
    case AS_OBJECT:
        write_unless_empty(writer, key, member);
        break;
    }
}

void write_keys(SceneWriter *writer, const SceneKey *keys, const void *object) {
    for (const SceneKey *key = keys; key->name; key++) {
        const void *member = (const char *)object + key->at;
        size_t count_before = writer->json.value_count;
        if (key->is_required || key->is_always_written || !has_default(writer, key, member)) {
            write_member(writer, key, member);
        }
        if (writer->json.value_count > count_before) {
            need_version(writer, key->version);
        }
    }
}

void write_object(SceneWriter *writer, const char *name, JsonLayout layout, const SceneKey *keys,
                  const void *object, const char *place) {
    put_open(&writer->json, name, '{', layout);
    write_keys(writer, keys, object);
    put_unknown_keys(&writer->json, writer->unknown, place);
    put_early_keys(&writer->json, writer->unknown, place, writer->version);
    put_close(&writer->json, '}');
}

void put_names(JsonWriter *json, const char *key, JsonLayout layout, const char *names) {
    put_open(json, key, '[', layout);
    for (const char *name = names; *name; name = names_next(name)) {
        char *own = allocate_format("%.*s", (int)names_length(name), name);
        put_text(json, NULL, own);
        free(own);
    }
    put_close(json, ']');
}

void write_names(SceneWriter *writer, const char *name, const void *member) {
    const char *names = *(const char *const *)member;
    if (names) {
        put_names(&writer->json, name, ON_MANY_LINES, names);
    }
}
