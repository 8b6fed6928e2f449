#include "scene/scene_file.h"

#include "assets/formats/json_outline.h"
#include "assets/formats/readers.h"
#include "assets/image/picture_pixels.h"
#include "scene/scene_json.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/os/system.h"
#include "support/path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static void put_int_unless(JsonWriter *json, const char *key, int32_t value, int32_t fallback) {
    if (value != fallback) {
        put_int(json, key, value);
    }
}

static void put_text_if(JsonWriter *json, const char *key, const char *text) {
    if (text) {
        put_text(json, key, text);
    }
}

static void put_true_if(JsonWriter *json, const char *key, bool value) {
    if (value) {
        put_bool(json, key, true);
    }
}

/* The first word of each list is its default. */
static void put_word(JsonWriter *json, const char *key, const char *const *words, size_t index) {
    put_text_if(json, key, index > 0 ? words[index] : NULL);
}

const char *reference_to(SceneWriter *writer, const char *path) {
    TableEntry *entry = table_put(&writer->references, path, strlen(path));
    if (!entry->value) {
        entry->value = writer->path ? path_reference(writer->path, path) : allocate_text(path);
        writer->not_utf8 = utf8_is_valid(entry->value) ? writer->not_utf8 : path;
    }
    return entry->value;
}

static void write_path(SceneWriter *writer, const char *key, const char *path) {
    put_text(&writer->json, key, reference_to(writer, path));
}

static bool carries_on(const SceneWriter *writer, const Stroke *stroke) {
    const Stroke *previous = stroke->previous;
    return previous && stroke_has_same_brush(previous, stroke) &&
           previous->to.x == stroke->from.x && previous->to.y == stroke->from.y &&
           !(writer->sprite_keys &&
             json_object_get(writer->sprite_keys, place_of_stroke(stroke).text));
}

/* Strokes that carry on from one another share an entry. */
void write_strokes(SceneWriter *writer, const char *key, const Stroke *latest) {
    JsonWriter *json = &writer->json;
    const Stroke **list = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (const Stroke *stroke = latest; stroke; stroke = stroke->previous) {
        list = allocate_room(list, &capacity, count + 1, sizeof(const Stroke *));
        list[count++] = stroke;
    }
    put_open(json, key, '[', ON_MANY_LINES);
    while (count > 0) {
        const Stroke *first = list[count - 1];
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "tool", STROKE_TOOL_NAMES[first->erase]);
        put_int(json, "radius", first->radius);
        put_int_unless(json, "frame", first->frame, EVERY_FRAME);
        put_open(json, "points", '[', ON_ONE_LINE);
        put_vec(json, NULL, first->from);
        do {
            put_vec(json, NULL, list[--count]->to);
        } while (count > 0 && carries_on(writer, list[count - 1]));
        put_close(json, ']');
        put_unknown_keys(json, writer->sprite_keys, place_of_stroke(first).text);
        put_close(json, '}');
    }
    put_close(json, ']');
    free(list);
}

void put_color(JsonWriter *json, const char *key, uint32_t color) {
    char text[8];
    snprintf(text, sizeof text, "%06x", (unsigned)color & 0xFFFFFF);
    put_text(json, key, text);
}

/* The fields that lie within the grid follow it in the table. */
static void write_grid(SceneWriter *writer, const Recipe *recipe, const RecipeField *field) {
    JsonWriter *json = &writer->json;
    put_open(json, field->key, '{', ON_ONE_LINE);
    put_int(json, "w", recipe->grid.width);
    put_int(json, "h", recipe->grid.height);
    while ((++field)->is_in_grid) {
        put_int_unless(json, field->key, (int32_t)recipe_get(recipe, field).x,
                       (int32_t)field->initial);
    }
    put_unknown_keys(json, writer->sprite_keys, "grid");
    put_close(json, '}');
}

static void write_names(JsonWriter *json, const char *key, const char *names) {
    put_open(json, key, '[', ON_ONE_LINE);
    for (const char *name = names; *name; name = names_next(name)) {
        char *own = allocate_format("%.*s", (int)names_length(name), name);
        put_text(json, NULL, own);
        free(own);
    }
    put_close(json, ']');
}

static void write_field(SceneWriter *writer, const Recipe *recipe, const RecipeField *field) {
    JsonWriter *json = &writer->json;
    RecipeValue value = recipe_get(recipe, field);
    switch (field->form) {
    case FORM_SWITCH:
        put_bool(json, field->key, value.choice);
        break;
    case FORM_WORD:
    case FORM_FLIP:
        put_text(json, field->key, field->words[value.choice]);
        break;
    case FORM_WHOLE:
    case FORM_NUMBER:
        put_number(json, field->key, value.x);
        break;
    case FORM_FACTORS:
        if (value.y != 0) {
            put_point(json, field->key, (hmk_vecf){value.x, value.y});
        } else {
            put_number(json, field->key, value.x);
        }
        break;
    case FORM_POINT:
        put_point(json, field->key, (hmk_vecf){value.x, value.y});
        break;
    case FORM_GRID:
        write_grid(writer, recipe, field);
        break;
    case FORM_COLOR:
        if (value.choice == KEY_CORNER) {
            put_text(json, field->key, "corner");
        } else {
            put_color(json, field->key, recipe->key);
        }
        break;
    case FORM_PATH:
        write_path(writer, field->key, value.pointer);
        break;
    case FORM_NAMES:
        write_names(json, field->key, value.pointer);
        break;
    case FORM_ORIGIN:
        if (value.choice == ORIGIN_POINT) {
            put_vec(json, field->key, recipe->origin);
        } else {
            put_text(json, field->key, origin_names[value.choice]);
        }
        break;
    case FORM_HITBOXES:
        write_hitboxes(writer, field->key, recipe->hitboxes);
        break;
    case FORM_TAGS:
        write_tags(writer, field->key, recipe->tags);
        break;
    case FORM_STROKES:
        write_strokes(writer, field->key, value.pointer);
        break;
    }
}

void write_recipe(SceneWriter *writer, const Recipe *recipe) {
    Recipe plain = recipe_default();
    if (recipe_equal(recipe, &plain) && !json_object_get(writer->sprite_keys, "recipe") &&
        !has_early_keys(writer->sprite_keys, "recipe")) {
        return;
    }
    put_open(&writer->json, "recipe", '{', ON_MANY_LINES);
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (!field->is_in_grid && !recipe_has_default(recipe, field)) {
            write_field(writer, recipe, field);
        }
    }
    put_unknown_keys(&writer->json, writer->sprite_keys, "recipe");
    put_early_keys(&writer->json, writer->sprite_keys, "recipe", writer->version);
    put_close(&writer->json, '}');
}

static bool has_play_key(const Sprite *sprite) {
    return !role_is_plain(&sprite->role) || json_object_get(sprite->unknown_keys, "play");
}

static void write_role(SceneWriter *writer, const Sprite *sprite) {
    JsonWriter *json = &writer->json;
    const Role *role = &sprite->role;
    if (!has_play_key(sprite)) {
        return;
    }
    put_open(json, "play", '{', ON_ONE_LINE);
    put_true_if(json, "ledge", role->ledge);
    if (role->travel.x || role->travel.y) {
        put_vec(json, "travel", role->travel);
    }
    if (role->seconds > 0) {
        put_number(json, "seconds", role->seconds);
    }
    if (role->bounce > 0) {
        put_number(json, "bounce", role->bounce);
    }
    put_unknown_keys(json, sprite->unknown_keys, "play");
    put_close(json, '}');
}

static void write_sprite(SceneWriter *writer, const Sprite *sprite) {
    JsonWriter *json = &writer->json;
    put_open(json, NULL, '{', ON_MANY_LINES);
    put_text(json, "name", sprite->name);
    write_path(writer, "image", sprite->path);
    put_vec(json, "at", sprite->at);
    put_int_unless(json, "frame", sprite->frame, 0);
    put_text_if(json, "tag", sprite->tag);
    put_text_if(json, "hitbox", sprite->hitbox);
    put_true_if(json, "hidden", sprite->hidden);
    put_word(json, "collider", collider_names, sprite->collider);
    writer->sprite_keys = sprite->unknown_keys;
    write_recipe(writer, &sprite->recipe);
    write_role(writer, sprite);
    write_accepted(writer, sprite->accepted);
    put_unknown_keys(json, sprite->unknown_keys, "sprite");
    put_early_keys(json, sprite->unknown_keys, "sprite", writer->version);
    put_close(json, '}');
}

/* Edges that enclose nothing have no effect, but someone wrote them. */
static void write_edges(JsonWriter *json, hmk_rect edges, const json_t *unknown_keys) {
    if (edges.x || edges.y || edges.w || edges.h || json_object_get(unknown_keys, "edges")) {
        put_open(json, "edges", '{', ON_ONE_LINE);
        put_int(json, "x", edges.x);
        put_int(json, "y", edges.y);
        put_int(json, "w", edges.w);
        put_int(json, "h", edges.h);
        put_unknown_keys(json, unknown_keys, "edges");
        put_close(json, '}');
    }
}

static void write_settings(JsonWriter *json, const Scene *scene) {
    const SceneSettings *settings = &scene->settings;
    const Sprite *selected = scene_sprite(scene, settings->selected);
    JsonWriter before = *json;
    size_t size_before = json->out->size;
    put_open(json, "settings", '{', ON_MANY_LINES);
    put_text_if(json, "title", settings->title);
    put_text_if(json, "hint", settings->hint);
    put_text_if(json, "selected", selected ? selected->name : NULL);
    put_word(json, "tool", start_tool_names, settings->tool);
    put_true_if(json, "solid", settings->solid);
    put_word(json, "move_mode", move_mode_names, settings->move_mode);
    put_true_if(json, "gravity", settings->gravity);
    write_edges(json, settings->edges, scene->unknown_keys);
    put_int_unless(json, "swarm", settings->swarm, 0);
    put_unknown_keys(json, scene->unknown_keys, "settings");
    if (json->has_entries) {
        put_close(json, '}');
    } else {
        *json = before;
        json->out->size = size_before;
    }
}

static void write_side(JsonWriter *json, ExpectSide side, const char *hitbox_key,
                       const char *frames_key) {
    put_text_if(json, hitbox_key, side.hitbox);
    if (side.frame_count > 0) {
        put_open(json, frames_key, '[', ON_ONE_LINE);
        for (size_t i = 0; i < side.frame_count; i++) {
            put_int(json, NULL, side.frames[i]);
        }
        put_close(json, ']');
    }
}

static void write_expectations(JsonWriter *json, const Scene *scene, int version) {
    put_open(json, "expect", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene->expectations.count; i++) {
        Expectation item = scene->expectations.items[i];
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "a", scene_sprite(scene, item.a)->name);
        write_side(json, item.a_side, "a_hitbox", "a_frames");
        put_text(json, "b", scene_sprite(scene, item.b)->name);
        write_side(json, item.b_side, "b_hitbox", "b_frames");
        put_text(json, "overlap", expect_names[item.kind]);
        put_unknown_keys(json, scene->unknown_keys, place_of_expectation(item.id).text);
        put_early_keys(json, scene->unknown_keys, place_of_expectation(item.id).text, version);
        put_close(json, '}');
    }
    put_close(json, ']');
}

/* The oldest version that has all the keys and values which the scene uses. */
int scene_version(const Scene *scene) {
    bool is_new = scene->settings.move_mode == HMK_MOVE_GLIDE || has_workbench_keys(scene);
    for (size_t i = 0; i < scene->count; i++) {
        is_new |= has_play_key(&scene->order[i]->sprite) || scene->order[i]->sprite.hitbox;
        is_new |= recipe_version(&scene->order[i]->sprite.recipe) > 1;
    }
    for (size_t i = 0; i < scene->expectations.count; i++) {
        const Expectation *item = &scene->expectations.items[i];
        is_new |= item->a_side.hitbox || item->a_side.frames || item->b_side.hitbox ||
                  item->b_side.frames;
    }
    return is_new ? 2 : 1;
}

bool scene_to_json(const Scene *scene, const char *path, Buffer *out, Failure *failure) {
    SceneWriter writer = {.json.out = out, .path = path, .version = scene_version(scene)};
    JsonWriter *json = &writer.json;
    size_t start = out->size;
    put_open(json, NULL, '{', ON_MANY_LINES);
    put_text(json, "format", SCENE_FORMAT);
    put_int(json, "version", writer.version);
    put_unknown_keys(json, scene->unknown_keys, "scene");
    write_workbench(&writer, scene);
    write_settings(json, scene);
    put_open(json, "sprites", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene->count; i++) {
        write_sprite(&writer, &scene->order[i]->sprite);
    }
    put_close(json, ']');
    if (scene->expectations.count > 0) {
        write_expectations(json, scene, writer.version);
    }
    put_close(json, '}');
    table_free_with(&writer.references, free);
    if (writer.not_utf8) {
        return FAIL(failure, writer.not_utf8,
                    "a scene cannot hold this path, which is not UTF-8; rename the file");
    }
    if ((int64_t)(out->size - start) > MIB_TO_BYTES(MAX_TEXT_MIB)) {
        return FAIL(failure, path, "the scene would be past the limit of %d MiB; split it",
                    MAX_TEXT_MIB);
    }
    return buffer_is_whole(out, path, failure);
}

/* A scene named after its sheet, hero.json, is an easy slip that would destroy the sheet. */
static bool check_target(const char *path, Failure *failure) {
    FileRole role = file_role(path);
    if (is_builtin(path)) {
        return FAIL(failure, path, "a built-in scene cannot be changed; save it under a new name");
    }
    if (role == ROLE_PICTURE || role == ROLE_SHEET) {
        return FAIL(failure, path,
                    "the scene would replace an image, a sheet or a mask file; "
                    "choose another name");
    }
    return true;
}

bool scene_save(const Scene *scene, const char *path, Failure *failure) {
    Buffer file = {0};
    bool done = check_target(path, failure) && scene_to_json(scene, path, &file, failure) &&
                system_write(path, file.bytes, file.size, failure);
    buffer_free(&file);
    return done;
}
