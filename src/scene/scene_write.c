#include "scene/scene_file.h"

#include "assets/image/input_file.h"
#include "assets/image/text_file.h"
#include "scene/scene_private.h"
#include "scene/scene_words.h"
#include "support/allocate.h"
#include "support/json/json_write.h"
#include "support/os/absolute_path.h"
#include "support/path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

const char *const scene_tool_words[] = {"move", "paint", "play", NULL};
const char *const scene_move_words[] = {"snap", "cancel", "slide", NULL};
const char *const scene_stroke_words[] = {"draw", "erase", NULL};

typedef struct {
    JsonWriter json;
    const char *path;
    Table references;     /* by path, since making one asks the system */
    const char *not_utf8; /* a path that JSON cannot hold */
} SceneWriter;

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

static void write_path(SceneWriter *writer, const char *key, const char *path) {
    TableEntry *entry = table_put(&writer->references, path, strlen(path));
    if (!entry->value) {
        entry->value = writer->path ? path_reference(writer->path, path) : allocate_text(path);
        writer->not_utf8 = utf8_is_valid(entry->value) ? writer->not_utf8 : path;
    }
    put_text(&writer->json, key, entry->value);
}

static bool carries_on(const Stroke *stroke) {
    const Stroke *previous = stroke->previous;
    return previous && stroke_has_same_brush(previous, stroke) &&
           previous->to.x == stroke->from.x && previous->to.y == stroke->from.y;
}

/* Strokes that carry on from one another share an entry. */
static void write_strokes(JsonWriter *json, const Stroke *latest) {
    const Stroke **list = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (const Stroke *stroke = latest; stroke; stroke = stroke->previous) {
        list = allocate_room(list, &capacity, count + 1, sizeof(const Stroke *));
        list[count++] = stroke;
    }
    put_open(json, "strokes", '[', ON_MANY_LINES);
    while (count > 0) {
        const Stroke *first = list[count - 1];
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "tool", scene_stroke_words[first->erase]);
        put_int(json, "radius", first->radius);
        put_int_unless(json, "frame", first->frame, EVERY_FRAME);
        put_open(json, "points", '[', ON_ONE_LINE);
        put_vec(json, NULL, first->from);
        do {
            put_vec(json, NULL, list[--count]->to);
        } while (count > 0 && carries_on(list[count - 1]));
        put_close(json, ']');
        put_close(json, '}');
    }
    put_close(json, ']');
    free(list);
}

static void write_grid(JsonWriter *json, Grid grid) {
    put_open(json, "grid", '{', ON_ONE_LINE);
    put_int(json, "w", grid.width);
    put_int(json, "h", grid.height);
    put_int_unless(json, "margin", grid.margin, 0);
    put_int_unless(json, "spacing", grid.spacing, 0);
    put_close(json, '}');
}

static void write_recipe(SceneWriter *writer, const Recipe *recipe) {
    JsonWriter *json = &writer->json;
    Recipe plain = recipe_default();
    if (recipe_equal(recipe, &plain)) {
        return;
    }
    put_open(json, "recipe", '{', ON_MANY_LINES);
    if (recipe->grid.width) {
        write_grid(json, recipe->grid);
    }
    if (recipe->mask_image) {
        write_path(writer, "mask_image", recipe->mask_image);
    }
    if (recipe->key_mode != KEY_NONE) {
        char color[8];
        snprintf(color, sizeof color, "%06x", (unsigned)recipe->key & 0xFFFFFF);
        put_text(json, "key", recipe->key_mode == KEY_CORNER ? "corner" : color);
    }
    put_int_unless(json, "alpha", recipe->alpha, plain.alpha);
    put_int_unless(json, "specks", recipe->specks, 0);
    put_int_unless(json, "holes", recipe->holes, 0);
    if (recipe->strokes) {
        write_strokes(json, recipe->strokes);
    }
    put_word(json, "flip", flip_names, (size_t)recipe_flip(recipe));
    if (recipe->scale != plain.scale) {
        put_number(json, "scale", recipe->scale);
    }
    if (recipe->degrees != 0) {
        put_number(json, "rotate", recipe->degrees);
    }
    if (recipe->has_pivot) {
        put_point(json, "pivot", recipe->pivot);
    }
    put_true_if(json, "keep_thin", recipe->keep_thin);
    put_int_unless(json, "grow", recipe->grow, 0);
    put_word(json, "combine", combine_names, recipe->combine);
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
    put_true_if(json, "hidden", sprite->hidden);
    put_word(json, "collider", collider_names, sprite->collider);
    write_recipe(writer, &sprite->recipe);
    put_close(json, '}');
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
    put_word(json, "tool", scene_tool_words, settings->tool);
    put_true_if(json, "solid", settings->solid);
    put_word(json, "move_mode", scene_move_words, settings->move_mode);
    put_true_if(json, "gravity", settings->gravity);
    if (settings->edges.w > 0 && settings->edges.h > 0) {
        put_rect(json, "edges", settings->edges);
    }
    put_int_unless(json, "swarm", settings->swarm, 0);
    if (json->has_entries) {
        put_close(json, '}');
    } else {
        *json = before;
        json->out->size = size_before;
    }
}

static void write_expectations(JsonWriter *json, const Scene *scene) {
    put_open(json, "expect", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene->expectations.count; i++) {
        Expectation item = scene->expectations.items[i];
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "a", scene_sprite(scene, item.a)->name);
        put_text(json, "b", scene_sprite(scene, item.b)->name);
        put_text(json, "overlap", expect_names[item.kind]);
        put_close(json, '}');
    }
    put_close(json, ']');
}

bool scene_to_json(const Scene *scene, const char *path, Buffer *out, Failure *failure) {
    SceneWriter writer = {.json.out = out, .path = path};
    JsonWriter *json = &writer.json;
    size_t start = out->size;
    put_open(json, NULL, '{', ON_MANY_LINES);
    put_text(json, "format", SCENE_FORMAT);
    put_int(json, "version", SCENE_VERSION);
    write_settings(json, scene);
    put_open(json, "sprites", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene->count; i++) {
        write_sprite(&writer, &scene->order[i]->sprite);
    }
    put_close(json, ']');
    if (scene->expectations.count > 0) {
        write_expectations(json, scene);
    }
    put_close(json, '}');
    table_free_with_values(&writer.references);
    if (writer.not_utf8) {
        return FAIL(failure, writer.not_utf8,
                    "a scene cannot hold this path, which is not UTF-8; rename the file");
    }
    if (out->size - start > MAX_TEXT_BYTES) {
        return FAIL(failure, path, "the scene would be past the limit of 64 MiB; split it");
    }
    return buffer_is_whole(out, path, failure);
}

/* A scene named after its sheet, hero.json, is an easy slip that would destroy the sheet. */
static bool check_target(const char *path, Failure *failure) {
    FileKind kind = input_kind(path);
    if (is_builtin(path)) {
        return FAIL(failure, path, "a built-in scene cannot be changed; save it under a new name");
    }
    if (kind_is_image(kind) || kind == KIND_PACK || text_file_role(path) == ROLE_SHEET) {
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
