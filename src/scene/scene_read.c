#include "scene/scene_file.h"

#include "assets/formats/json_outline.h"
#include "assets/formats/readers.h"
#include "assets/image/input_file.h"
#include "scene/expectation.h"
#include "scene/following.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool is_scene_file(const char *path) {
    return file_role(path) == ROLE_SCENE;
}

int scene_file_version(const Scene *scene) {
    return scene->file_version;
}

const char *resolve_reference(SceneReader *reader, const char *reference) {
    if (!reference) {
        return NULL;
    }
    TableEntry *entry = table_put(&reader->resolved, reference, strlen(reference));
    if (!entry->value) {
        char *path = path_resolve(reader->path, reference);
        entry->value = (void *)store_text(reader->scene->store, path);
        free(path);
    }
    return entry->value;
}

static const char *read_path(SceneReader *reader, const json_t *object, const char *key) {
    return resolve_reference(reader, read_text(&reader->json, object, key));
}

static void read_stroke(SceneReader *reader, const json_t *object, const Stroke **latest) {
    JsonReader *json = &reader->json;
    read_require(json, object, KEYS("points"));
    Stroke stroke = {.erase = read_word(json, object, "tool", STROKE_TOOL_NAMES) == 1};
    stroke.radius = read_int(json, object, "radius", 1, MAX_BRUSH_RADIUS, 1);
    stroke.frame = read_int(json, object, "frame", 0, HMK_MAX_FRAMES - 1, EVERY_FRAME);
    const json_t *points = read_array(json, object, "points");
    size_t count = json_array_size(points);
    const Stroke *first = NULL;
    for (size_t i = 0; i < count && !json->failed; i++) {
        hmk_vec point = read_vec(json, json_array_get(points, i), "points", HMK_MAX_ORIGIN);
        stroke.from = i == 0 ? point : stroke.to;
        stroke.to = point;
        if (i > 0 || count == 1) {
            *latest = store_stroke(reader->scene->store, *latest, stroke);
            first = first ? first : *latest;
        }
    }
    keep_unknown_keys(&reader->sprite_keys, place_of_stroke(first).text, object,
                      KEYS("tool", "radius", "frame", "points"));
}

const Stroke *read_strokes(SceneReader *reader, const json_t *object) {
    const json_t *list = read_array(&reader->json, object, "strokes");
    const Stroke *latest = NULL;
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        read_stroke(reader, json_array_get(list, i), &latest);
    }
    return latest;
}

static RecipeValue read_origin(JsonReader *json, const json_t *object, const RecipeField *field) {
    const json_t *value = member_of(object, field->key);
    if (json_is_string(value)) {
        return (RecipeValue){.choice = read_word(json, object, field->key, origin_names)};
    }
    hmk_vec point = read_vec(json, value, field->key, (int32_t)field->max);
    return (RecipeValue){.choice = ORIGIN_POINT, .x = point.x, .y = point.y};
}

static RecipeValue read_factors(JsonReader *json, const json_t *object, const RecipeField *field) {
    const json_t *value = member_of(object, field->key);
    if (!json_is_array(value)) {
        return (RecipeValue){.x = read_number(json, object, field->key, 0)};
    }
    hmk_vecf factors = read_point(json, value, field->key, (int32_t)field->max);
    /* A recipe would take a y of 0 to mean x. An x of 0 gets it refused with the limits. */
    return (RecipeValue){.x = factors.y != 0 ? factors.x : 0, .y = factors.y};
}

static const char *read_names(SceneReader *reader, const json_t *object, const char *key) {
    const json_t *list = read_array(&reader->json, object, key);
    Buffer names = {0};
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (name && i < MAX_LAYERS) {
            buffer_printf(&names, "%s\n", name);
        } else {
            read_fail(&reader->json, "\"%s\" must be a list of at most %s names", key,
                      number_grouped(MAX_LAYERS).text);
        }
    }
    reader->json.failed |= !buffer_is_whole(&names, NULL, reader->json.failure);
    const char *kept = store_text(reader->scene->store, names.bytes);
    buffer_free(&names);
    return kept;
}

static RecipeValue read_field(SceneReader *reader, const json_t *object, const RecipeField *field) {
    JsonReader *json = &reader->json;
    const char *key = field->key;
    int32_t min = (int32_t)field->min;
    int32_t max = (int32_t)field->max;
    Recipe scratch = {0};
    switch (field->form) {
    case FORM_SWITCH:
        return (RecipeValue){.choice = read_bool(json, object, key)};
    case FORM_WORD:
    case FORM_FLIP:
        return (RecipeValue){.choice = read_word(json, object, key, field->words)};
    case FORM_WHOLE:
        return (RecipeValue){.x = read_int(json, object, key, min, max, 0)};
    case FORM_NUMBER:
        return (RecipeValue){.x = read_number(json, object, key, 0)};
    case FORM_FACTORS:
        return read_factors(json, object, field);
    case FORM_POINT: {
        hmk_vecf point = read_point(json, member_of(object, key), key, max);
        return (RecipeValue){.choice = 1, .x = point.x, .y = point.y};
    }
    case FORM_GRID: {
        const json_t *grid = read_object(json, object, key);
        read_require(json, grid, KEYS("w", "h"));
        int32_t width = read_int(json, grid, "w", min, max, 0);
        return (RecipeValue){.x = width, .y = read_int(json, grid, "h", min, max, 0)};
    }
    case FORM_COLOR: {
        const char *color = read_text(json, object, key);
        if (color && !recipe_parse_key(&scratch, color)) {
            read_fail(json, "\"%s\" must be a colour such as \"ff00ff\", or \"corner\"", key);
        }
        break;
    }
    case FORM_PATH:
        return (RecipeValue){.pointer = read_path(reader, object, key)};
    case FORM_NAMES:
        return (RecipeValue){.pointer = read_names(reader, object, key)};
    case FORM_ORIGIN:
        return read_origin(json, object, field);
    case FORM_HITBOXES:
        scratch.hitboxes = read_hitboxes(reader, read_array(json, object, key));
        break;
    case FORM_TAGS:
        scratch.tags = read_tags(reader, read_array(json, object, key));
        break;
    case FORM_STROKES:
        scratch.strokes = read_strokes(reader, object);
        break;
    }
    return recipe_get(&scratch, field);
}

Recipe read_recipe(SceneReader *reader, const json_t *object) {
    JsonReader *json = &reader->json;
    Recipe recipe = recipe_default();
    const char *keys[MAX_RECIPE_FIELDS] = {0};
    const char *grid_keys[MAX_RECIPE_FIELDS] = {"w", "h"};
    size_t count = 0;
    size_t grid_count = 2;
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        const json_t *owner = field->is_in_grid ? member_of(object, "grid") : object;
        if (field->version > reader->version) {
            keep_early_keys(&reader->sprite_keys, "recipe", owner, KEYS(field->key));
        } else if (member_of(owner, field->key)) {
            recipe_set(&recipe, field, read_field(reader, owner, field));
        }
        if (field->is_in_grid) {
            grid_keys[grid_count++] = field->key;
        } else {
            keys[count++] = field->key;
        }
    }
    keep_unknown_keys(&reader->sprite_keys, "recipe", object, keys);
    keep_unknown_keys(&reader->sprite_keys, "grid", member_of(object, "grid"), grid_keys);
    json->failed = json->failed || !recipe_check(&recipe, NULL, json->failure);
    return recipe;
}

static Role read_role(JsonReader *json, const json_t *object) {
    Role role = {.ledge = read_bool(json, object, "ledge")};
    role.travel = read_vec(json, member_of(object, "travel"), "travel", HMK_MAX_SIDE);
    role.seconds = read_number(json, object, "seconds", 0);
    role.bounce = read_number(json, object, "bounce", 0);
    if (member_of(object, "seconds") &&
        (role.seconds < MIN_TRAVEL_SECONDS || role.seconds > MAX_TRAVEL_SECONDS)) {
        read_fail(json, "\"seconds\" must be from %g to %g", MIN_TRAVEL_SECONDS,
                  MAX_TRAVEL_SECONDS);
    }
    if (role.bounce < 0 || role.bounce > 1) {
        read_fail(json, "\"bounce\" must be from 0 to 1");
    }
    return role;
}

static void read_sprite(SceneReader *reader, const json_t *object, Sprite *sprite) {
    JsonReader *json = &reader->json;
    sprite->name = read_text(json, object, "name");
    read_require(json, object, KEYS("image"));
    sprite->path = read_path(reader, object, "image");
    sprite->at = read_vec(json, member_of(object, "at"), "at", MAX_POSITION);
    sprite->frame = read_int(json, object, "frame", 0, HMK_MAX_FRAMES - 1, 0);
    sprite->tag = read_text(json, object, "tag");
    sprite->hidden = read_bool(json, object, "hidden");
    sprite->collider = (Collider)read_word(json, object, "collider", collider_names);
    sprite->recipe = read_recipe(reader, read_object(json, object, "recipe"));
    if (reader->version >= 2) {
        sprite->hitbox = read_text(json, object, "hitbox");
        sprite->accepted = read_accepted(reader, object);
        sprite->role = read_role(json, read_object(json, object, "play"));
        keep_unknown_keys(&reader->sprite_keys, "play", member_of(object, "play"),
                          KEYS("ledge", "travel", "seconds", "bounce"));
    } else {
        keep_early_keys(&reader->sprite_keys, "sprite", object, KEYS("hitbox", "play", "accept"));
    }
    keep_unknown_keys(&reader->sprite_keys, "sprite", object,
                      KEYS("name", "image", "at", "frame", "tag", "hitbox", "hidden", "collider",
                           "recipe", "play", "accept"));
    sprite->unknown_keys = reader->sprite_keys;
    if (reader->sprite_keys) {
        json_t **list = &reader->scene->sprites_keys;
        *list = *list ? *list : json_array();
        allocate_or_exit(json_array_append_new(*list, reader->sprite_keys) == 0 ? *list : NULL);
        reader->sprite_keys = NULL;
    }
    if (sprite->name && scene_find(reader->scene, sprite->name)) {
        read_fail(json, "an earlier sprite has this name; give each its own");
    }
}

static void read_sprites(SceneReader *reader, const json_t *sprites) {
    JsonReader *json = &reader->json;
    size_t count = json_array_size(sprites);
    for (size_t i = 0; i < count && !json->failed; i++) {
        Sprite sprite = {0};
        read_sprite(reader, json_array_get(sprites, i), &sprite);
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
}

static SpriteId read_sprite_name(SceneReader *reader, const json_t *object, const char *key) {
    const char *name = read_text(&reader->json, object, key);
    const Sprite *sprite = name ? scene_find(reader->scene, name) : NULL;
    if (name && !sprite) {
        read_fail(&reader->json, "no sprite is named \"%.200s\"; correct \"%s\"", name, key);
    }
    return sprite ? sprite->id : 0;
}

/* `keys` are those of its hitbox and its frames. */
static ExpectSide read_side(SceneReader *reader, const json_t *object, const char *const *keys,
                            Place place) {
    JsonReader *json = &reader->json;
    Store *store = reader->scene->store;
    if (reader->version < 2) {
        keep_early_keys(&reader->scene->unknown_keys, place.text, object, keys);
        return (ExpectSide){0};
    }
    ExpectSide side = {.hitbox = store_text(store, read_text(json, object, keys[0]))};
    const json_t *list = read_array(json, object, keys[1]);
    side.frame_count = json_array_size(list);
    bool is_valid = !list || (side.frame_count > 0 && side.frame_count <= HMK_MAX_FRAMES);
    int32_t *frames = allocate(side.frame_count, sizeof *frames);
    for (size_t i = 0; i < side.frame_count && is_valid; i++) {
        const json_t *item = json_array_get(list, i);
        is_valid =
            json_is_number(item) && number_is_whole(json_number_value(item), 0, HMK_MAX_FRAMES - 1);
        frames[i] = is_valid ? (int32_t)json_number_value(item) : 0;
    }
    if (!is_valid) {
        read_fail(json, "\"%s\" must list frames, such as [2, 3], within the limit of %s", keys[1],
                  number_grouped(HMK_MAX_FRAMES).text);
    }
    side.frames = store_list(store, frames, side.frame_count, sizeof *frames);
    free(frames);
    return side;
}

static void read_expectations(SceneReader *reader, const json_t *list) {
    JsonReader *json = &reader->json;
    Table pairs = {0};
    for (size_t i = 0; i < json_array_size(list) && !json->failed; i++) {
        const json_t *object = json_array_get(list, i);
        read_require(json, object, KEYS("a", "b", "overlap"));
        Expectation item = {.a = read_sprite_name(reader, object, "a")};
        item.b = read_sprite_name(reader, object, "b");
        item.kind = (ExpectKind)(EXPECT_NEVER +
                                 read_word(json, object, "overlap", &expect_names[EXPECT_NEVER]));
        item.id = ++reader->scene->last_expectation;
        Place place = place_of_expectation(item.id);
        item.a_side = read_side(reader, object, KEYS("a_hitbox", "a_frames"), place);
        item.b_side = read_side(reader, object, KEYS("b_hitbox", "b_frames"), place);
        Expectation question = expectation_question(item);
        if (item.a == item.b || table_find(&pairs, &question, sizeof question)) {
            read_fail(json, "it must name two sprites that no earlier one pairs%s",
                      reader->version < 2 ? "" : " by the same hitboxes and frames");
        }
        table_put(&pairs, &question, sizeof question);
        keep_unknown_keys(
            &reader->scene->unknown_keys, place.text, object,
            KEYS("a", "b", "overlap", "a_hitbox", "a_frames", "b_hitbox", "b_frames"));
        expectations_append(&reader->scene->expectations, item);
        if (json->failed) {
            failure_explain(json->failure, NULL, "expectation %zu", i + 1);
        }
    }
    table_free(&pairs);
}

static void read_settings(SceneReader *reader, const json_t *object) {
    JsonReader *json = &reader->json;
    SceneSettings settings = {.title = read_text(json, object, "title")};
    settings.hint = read_text(json, object, "hint");
    settings.selected = read_sprite_name(reader, object, "selected");
    settings.tool = (StartTool)read_word(json, object, "tool", start_tool_names);
    settings.solid = read_bool(json, object, "solid");
    settings.move_mode = (hmk_move_mode)read_word(json, object, "move_mode", move_mode_names);
    settings.gravity = read_bool(json, object, "gravity");
    const json_t *edges = read_object(json, object, "edges");
    settings.edges.x = read_int(json, edges, "x", INT32_MIN, INT32_MAX, 0);
    settings.edges.y = read_int(json, edges, "y", INT32_MIN, INT32_MAX, 0);
    settings.edges.w = read_int(json, edges, "w", 0, INT32_MAX, 0);
    settings.edges.h = read_int(json, edges, "h", 0, INT32_MAX, 0);
    settings.swarm = read_int(json, object, "swarm", 0, MAX_SPRITES, 0);
    scene_set_settings(reader->scene, &settings);
    keep_unknown_keys(&reader->scene->unknown_keys, "edges", edges, KEYS("x", "y", "w", "h"));
    keep_unknown_keys(&reader->scene->unknown_keys, "settings", object,
                      KEYS("title", "hint", "selected", "tool", "solid", "move_mode", "gravity",
                           "edges", "swarm"));
}

static void read_scene(SceneReader *reader, const json_t *root) {
    JsonReader *json = &reader->json;
    const char *format = json_string_value(member_of(root, "format"));
    if (!format || strcmp(format, SCENE_FORMAT) != 0) {
        read_fail(json, "not a scene, which has \"format\": \"" SCENE_FORMAT "\"");
    }
    read_require(json, root, KEYS("version"));
    int32_t version = read_int(json, root, "version", 1, INT32_MAX, SCENE_VERSION);
    if (version > SCENE_VERSION) {
        read_fail(json,
                  "the scene is version %d, newer than the version %d that this hitmask "
                  "reads; update hitmask",
                  version, SCENE_VERSION);
    }
    reader->version = reader->scene->file_version = version;
    read_require(json, root, KEYS("sprites"));
    read_sprites(reader, read_array(json, root, "sprites"));
    read_expectations(reader, read_array(json, root, "expect"));
    read_settings(reader, read_object(json, root, "settings"));
    read_workbench(reader, root);
    keep_unknown_keys(&reader->scene->unknown_keys, "scene", root,
                      KEYS("format", "version", "settings", "sprites", "expect", WORKBENCH_KEYS));
}

static json_t *parse_within_limits(const TextFile *text, const char *path, Failure *failure) {
    JsonOutline outline = json_outline(text);
    if (outline.too_deep) {
        refuse_depth(path, failure);
        return NULL;
    }
    if (outline.sprites > MAX_SPRITES) {
        failure_set(failure, path, "past the limit of %s sprites in a scene; split it",
                    number_grouped(MAX_SPRITES).text);
        return NULL;
    }
    return parse_keeping_digits(text->bytes, text->size, path, failure);
}

static json_t *parse_file(const void *bytes, size_t size, const char *path, Failure *failure) {
    TextFile text;
    json_t *root = text_file_open(bytes, size, path, &text, failure)
                       ? parse_within_limits(&text, path, failure)
                       : NULL;
    buffer_free(&text.converted);
    return root;
}

bool scene_file_follows_folders(const char *path) {
    Buffer file = {0};
    Failure failure;
    json_t *root = input_read(path, &file, &failure)
                       ? parse_file(file.bytes, file.size, path, &failure)
                       : NULL;
    bool follows = json_number_value(member_of(root, "version")) >= 2 &&
                   json_array_size(member_of(root, "folders")) > 0;
    json_decref(root);
    buffer_free(&file);
    return follows;
}

Scene *scene_from_json(const void *bytes, size_t size, const char *path, StoreHost *host,
                       Failure *failure) {
    json_t *root = parse_file(bytes, size, path, failure);
    if (!root) {
        return NULL;
    }
    SceneReader reader = {.json.failure = failure, .scene = scene_create(host), .path = path};
    read_scene(&reader, root);
    json_decref(root);
    table_free(&reader.resolved);
    if (reader.json.failed) {
        failure_name_file(failure, path);
        scene_destroy(reader.scene);
        return NULL;
    }
    scene_edit_destroy(scene_take_edit(reader.scene));
    return reader.scene;
}

Scene *scene_load(const char *path, StoreHost *host, Failure *failure) {
    Buffer file = {0};
    Scene *scene = input_read(path, &file, failure)
                       ? scene_from_json(file.bytes, file.size, path, host, failure)
                       : NULL;
    buffer_free(&file);
    /* A folder that cannot be searched must not keep the user from their tuning. */
    Failure cause = {0};
    if (scene && !scene_take_in_art(scene, &cause) && cause.cancelled) {
        failure_copy(failure, &cause);
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}
