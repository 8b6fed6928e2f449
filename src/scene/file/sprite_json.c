#include "scene/file/sprite_json.h"

#include "assets/lint/lint.h"
#include "scene/file/recipe_json.h"
#include "scene/folders/untouched.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stddef.h>
#include <stdlib.h>

static void read_art_hitboxes(SceneReader *reader, json_t *object, const char *name, void *member) {
    const json_t *list = read_array(&reader->json, object, name);
    char *names = NULL;
    for (size_t i = 0; i < json_array_size(list) && i < MAX_HITBOXES; i++) {
        const char *text = json_string_value(json_array_get(list, i));
        names = text ? names_add(names, text) : names;
    }
    *(const char **)member = store_text(reader->scene->store, names);
    free(names);
}

/* An empty list is not the same as none: it turns off a hitbox that is a ledge by its name. */
static void read_ledges(SceneReader *reader, json_t *object, const char *name, void *member) {
    const json_t *list = read_array(&reader->json, object, name);
    char *names = NULL;
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        const char *text = json_string_value(json_array_get(list, i));
        if (text && i < MAX_LEDGES) {
            names = names_add(names, text);
        } else {
            read_fail(&reader->json, "\"%s\" must be a list of at most %d names of hitboxes", name,
                      MAX_LEDGES);
        }
    }
    *(const char **)member = store_text(reader->scene->store, list && !names ? "" : names);
    free(names);
}

static void read_accepted(SceneReader *reader, json_t *object, const char *name, void *member) {
    const json_t *list = read_array(&reader->json, object, name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        int kind = word ? word_index(lint_names, word) : -1;
        if (kind < 0) {
            read_fail(&reader->json, "\"%s\" must be a list of %s", name,
                      word_choices(lint_names).text);
            return;
        }
        *(unsigned *)member |= 1U << kind;
    }
}

static void write_accepted(SceneWriter *writer, const char *name, const void *member) {
    unsigned accepted = *(const unsigned *)member;
    if (accepted) {
        put_open(&writer->json, name, '[', ON_ONE_LINE);
        for (unsigned kind = 0; kind < LINT_COUNT; kind++) {
            if (accepted >> kind & 1) {
                put_text(&writer->json, NULL, lint_names[kind]);
            }
        }
        put_close(&writer->json, ']');
    }
}

/* clang-format off */
static const SceneKey role_keys[] = {
    {"ledge", AS_SWITCH, .at = offsetof(Role, ledge)},
    {"travel", AS_VEC, offsetof(Role, travel), .max = HMK_MAX_SIDE},
    {"seconds", AS_NUMBER, offsetof(Role, seconds), MIN_TRAVEL_SECONDS, .max = MAX_TRAVEL_SECONDS},
    {"spin", AS_NUMBER, offsetof(Role, spin), -MAX_SPIN, .max = MAX_SPIN, .version = 3},
    {"crate", AS_SWITCH, offsetof(Role, crate), .version = 3},
    {"bounce", AS_NUMBER, offsetof(Role, bounce), .max = 1},
    {"ledges", AS_CUSTOM, offsetof(Role, ledges), .read = read_ledges, .write = write_names,
     .version = 3},
    {0},
};

static const SceneKey sprite_keys[] = {
    {"name", AS_TEXT, offsetof(Sprite, name), .turn = TURN_FIRST},
    /* It changes with the art. Between two lines that seldom change, it seldom makes a conflict. */
    {"art_checksum", AS_TEXT, .at = offsetof(Sprite, checksum)},
    {"art_hitboxes", AS_CUSTOM, offsetof(Sprite, art_hitboxes), .read = read_art_hitboxes,
     .write = write_names},
    {"art_frames", AS_TEXT, .at = offsetof(Sprite, art_frames)},
    {"image", AS_PATH, offsetof(Sprite, path), .is_required = true},
    {"at", AS_VEC, offsetof(Sprite, at), .max = MAX_POSITION, .is_always_written = true},
    {"frame", AS_WHOLE, offsetof(Sprite, frame), .max = HMK_MAX_FRAMES - 1},
    {"tag", AS_TEXT, .at = offsetof(Sprite, tag)},
    {"hitbox", AS_TEXT, offsetof(Sprite, hitbox), .version = 2, .turn = 1},
    {"hidden", AS_SWITCH, .at = offsetof(Sprite, hidden)},
    {"collider", AS_WORD, offsetof(Sprite, collider), .words = collider_names},
    {"recipe", AS_CUSTOM, offsetof(Sprite, recipe), .read = read_recipe, .write = write_recipe},
    {"play", AS_OBJECT, offsetof(Sprite, role), .keys = role_keys, .layout = ON_ONE_LINE,
     .version = 2, .turn = 2},
    {"accept", AS_CUSTOM, offsetof(Sprite, accepted), .read = read_accepted,
     .write = write_accepted, .version = 2, .turn = 1},
    {0},
};
/* clang-format on */

/* A crate and a ball are moved by what they meet, so neither can have a course of its own. */
static void check_role(JsonReader *json, const Role *role) {
    const char *other = role->spin != 0                    ? "spin"
                        : role->bounce > 0                 ? "bounce"
                        : role->ledge                      ? "ledge"
                        : role->travel.x || role->travel.y ? "travel"
                                                           : NULL;
    if (role->crate && other) {
        read_fail(json, "\"crate\" cannot go with \"%s\"; remove one of them", other);
    } else if (role->spin != 0 && role->bounce > 0) {
        read_fail(json, "\"spin\" cannot go with \"bounce\"; remove one of them");
    }
}

/* A sprite carries its own unknown keys, so that they stay with it when it is copied. */
static void read_sprite(SceneReader *reader, json_t *object, Sprite *sprite) {
    json_t *unknown = NULL;
    reader->unknown = &unknown;
    read_keys(reader, object, sprite_keys, sprite);
    keep_other_keys(reader, object, sprite_keys, "sprite");
    reader->unknown = &reader->scene->unknown_keys;
    sprite->unknown_keys = unknown;
    if (unknown) {
        json_t **list = &reader->scene->sprites_keys;
        *list = *list ? *list : json_array();
        allocate_or_exit(json_array_append_new(*list, unknown) == 0 ? *list : NULL);
    }
    check_role(&reader->json, &sprite->role);
    if (sprite->name && scene_find(reader->scene, sprite->name)) {
        read_fail(&reader->json, "an earlier sprite has this name; give each its own");
    }
}

void read_sprites(SceneReader *reader, json_t *root, const char *name, void *member) {
    (void)member;
    JsonReader *json = &reader->json;
    const json_t *list = read_array(json, root, name);
    size_t count = json_array_size(list);
    bool has_early_roles = false;
    for (size_t i = 0; i < count && !json->failed; i++) {
        Sprite sprite = {0};
        read_sprite(reader, json_array_get(list, i), &sprite);
        has_early_roles |= has_early_keys(sprite.unknown_keys, "play", 3);
        json->failed =
            json->failed ||
            !progress_report(store_progress(reader->scene->store), path_name(reader->path),
                             (int64_t)i, (int64_t)count, json->failure) ||
            !scene_add_as_it_is(reader->scene, &sprite, json->failure);
        if (json->failed && sprite.name) {
            failure_explain(json->failure, NULL, "sprite \"%.200s\"", sprite.name);
        } else if (json->failed) {
            failure_explain(json->failure, NULL, "sprite %zu of %zu", i + 1, count);
        }
    }
    if (has_early_roles) {
        notes_add(&reader->scene->following.news, reader->path,
                  "\"spin\", \"crate\" and \"ledges\" have no effect until its \"version\" is 3");
    }
}

void write_sprites(SceneWriter *writer, const char *name, const void *member) {
    (void)member;
    put_open(&writer->json, name, '[', ON_MANY_LINES);
    size_t count = 0;
    const Sprite **sprites = scene_sprites_to_save(writer->scene, &count);
    /* Once a later version is needed, write_scene will start again, so the rest can be skipped. */
    for (size_t i = 0; i < count && writer->needed_version <= writer->version; i++) {
        const Sprite *sprite = sprites[i];
        writer->unknown = sprite->unknown_keys;
        write_object(writer, NULL, ON_MANY_LINES, sprite_keys, sprite, "sprite");
    }
    free((void *)sprites);
    writer->unknown = writer->scene->unknown_keys;
    put_close(&writer->json, ']');
}
