#include "scene/file/scene_json.h"

#include "assets/export/export.h"
#include "assets/formats/json_outline.h"
#include "scene/expectation.h"
#include "scene/file/recipe_json.h"
#include "scene/file/sprite_json.h"
#include "scene/folders/following.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static void read_frames(SceneReader *reader, json_t *object, const char *name, void *member) {
    ExpectSide *side = member;
    const json_t *list = read_array(&reader->json, object, name);
    side->frame_count = json_array_size(list);
    bool is_valid = !list || (side->frame_count > 0 && side->frame_count <= HMK_MAX_FRAMES);
    int32_t *frames = allocate(side->frame_count, sizeof *frames);
    for (size_t i = 0; i < side->frame_count && is_valid; i++) {
        const json_t *item = json_array_get(list, i);
        is_valid =
            json_is_number(item) && number_is_whole(json_number_value(item), 0, HMK_MAX_FRAMES - 1);
        frames[i] = is_valid ? (int32_t)json_number_value(item) : 0;
    }
    if (!is_valid) {
        read_fail(&reader->json, "\"%s\" must list frames, such as [2, 3], within the limit of %s",
                  name, number_grouped(HMK_MAX_FRAMES).text);
    }
    side->frames = store_list(reader->scene->store, frames, side->frame_count, sizeof *frames);
    free(frames);
}

static void write_frames(SceneWriter *writer, const char *name, const void *member) {
    const ExpectSide *side = member;
    if (side->frame_count > 0) {
        put_open(&writer->json, name, '[', ON_ONE_LINE);
        for (size_t i = 0; i < side->frame_count; i++) {
            put_int(&writer->json, NULL, side->frames[i]);
        }
        put_close(&writer->json, ']');
    }
}

/* clang-format off */
static const SceneKey expectation_keys[] = {
    {"a", AS_SPRITE, offsetof(Expectation, a), .is_required = true},
    {"a_hitbox", AS_TEXT, offsetof(Expectation, a_side.hitbox), .version = 2, .turn = 1},
    {"a_frames", AS_CUSTOM, offsetof(Expectation, a_side), .read = read_frames,
     .write = write_frames, .version = 2, .turn = 1},
    {"b", AS_SPRITE, offsetof(Expectation, b), .is_required = true},
    {"b_hitbox", AS_TEXT, offsetof(Expectation, b_side.hitbox), .version = 2, .turn = 1},
    {"b_frames", AS_CUSTOM, offsetof(Expectation, b_side), .read = read_frames,
     .write = write_frames, .version = 2, .turn = 1},
    {"overlap", AS_WORD, offsetof(Expectation, kind), EXPECT_NEVER, .words = expect_names,
     .is_required = true},
    {0},
};
/* clang-format on */

static void read_expectations(SceneReader *reader, json_t *root, const char *name, void *member) {
    (void)member;
    JsonReader *json = &reader->json;
    const json_t *list = read_array(json, root, name);
    Table questions = {0};
    for (size_t i = 0; i < json_array_size(list) && !json->failed; i++) {
        json_t *entry = json_array_get(list, i);
        Expectation item = {.id = ++reader->scene->last_expectation};
        read_keys(reader, entry, expectation_keys, &item);
        keep_other_keys(reader, entry, expectation_keys, place_of("expect", NULL, item.id).text);
        Expectation question = expectation_question(item);
        if (item.a == item.b || table_find(&questions, &question, sizeof question)) {
            read_fail(json, "it must name two sprites that no earlier one pairs%s",
                      reader->version < 2 ? "" : " by the same hitboxes and frames");
        }
        table_put(&questions, &question, sizeof question);
        expectations_append(&reader->scene->expectations, item);
        if (json->failed) {
            failure_explain(json->failure, NULL, "expectation %zu", i + 1);
        }
    }
    table_free(&questions);
}

static void write_expectations(SceneWriter *writer, const char *name, const void *member) {
    (void)member;
    const ExpectationList *list = &writer->scene->expectations;
    if (list->count > 0) {
        put_open(&writer->json, name, '[', ON_MANY_LINES);
        for (const Expectation *item = list->items; item < list->items + list->count; item++) {
            write_object(writer, NULL, ON_ONE_LINE, expectation_keys, item,
                         place_of("expect", NULL, item->id).text);
        }
        put_close(&writer->json, ']');
    }
}

/* clang-format off */
static const SceneKey edges_keys[] = {
    {"x", AS_WHOLE, offsetof(hmk_rect, x), INT32_MIN, INT32_MAX, .is_always_written = true},
    {"y", AS_WHOLE, offsetof(hmk_rect, y), INT32_MIN, INT32_MAX, .is_always_written = true},
    {"w", AS_WHOLE, offsetof(hmk_rect, w), 0, INT32_MAX, .is_always_written = true},
    {"h", AS_WHOLE, offsetof(hmk_rect, h), 0, INT32_MAX, .is_always_written = true},
    {0},
};
/* clang-format on */

/* Edges that enclose nothing have no effect, but someone wrote them. */
static void write_edges(SceneWriter *writer, const char *name, const void *member) {
    const hmk_rect *edges = member;
    if (edges->x || edges->y || edges->w || edges->h || json_object_get(writer->unknown, name)) {
        write_object(writer, name, ON_ONE_LINE, edges_keys, edges, name);
    }
}

/* The key is as old as the format, but version 1 does not know the word "glide". */
static void write_move_mode(SceneWriter *writer, const char *name, const void *member) {
    hmk_move_mode mode = *(const hmk_move_mode *)member;
    put_text(&writer->json, name, move_mode_names[mode]);
    need_version(writer, mode == HMK_MOVE_GLIDE ? 2 : 1);
}

/* clang-format off */
static const SceneKey physics_keys[] = {
    {"speed", AS_NUMBER, offsetof(Physics, speed), .max = MAX_PLAY_SPEED},
    {"jump_height", AS_NUMBER, offsetof(Physics, jump_height), .max = MAX_JUMP_HEIGHT},
    {"gravity", AS_NUMBER, offsetof(Physics, gravity), .max = MAX_PLAY_GRAVITY},
    {0},
};

static const SceneKey settings_keys[] = {
    {"title", AS_TEXT, .at = offsetof(SceneSettings, title)},
    {"hint", AS_TEXT, .at = offsetof(SceneSettings, hint)},
    {"selected", AS_SPRITE, .at = offsetof(SceneSettings, selected)},
    {"tool", AS_WORD, offsetof(SceneSettings, tool), .words = start_tool_names},
    {"solid", AS_SWITCH, .at = offsetof(SceneSettings, solid)},
    {"move_mode", AS_WORD, offsetof(SceneSettings, move_mode), .words = move_mode_names,
     .write = write_move_mode},
    {"gravity", AS_SWITCH, .at = offsetof(SceneSettings, gravity)},
    {"physics", AS_OBJECT, offsetof(SceneSettings, physics), .keys = physics_keys,
     .layout = ON_ONE_LINE, .version = 3},
    {"edges", AS_OBJECT, offsetof(SceneSettings, edges), .keys = edges_keys, .write = write_edges},
    {"swarm", AS_WHOLE, offsetof(SceneSettings, swarm), .max = MAX_SPRITES},
    {0},
};
/* clang-format on */

static const char *read_listed_path(SceneReader *reader, const json_t *value, const char *key) {
    if (json_string_length(value) == 0) {
        read_fail(&reader->json, "\"%s\" must be a list of paths", key);
        return NULL;
    }
    return resolve_reference(reader, json_string_value(value));
}

/* The reference is made to a file within the folder, and the file's name is then cut off. That way
 * the scene's own folder is "./", whatever it is called. */
static void write_folder(SceneWriter *writer, const char *name, const char *folder) {
    char *inner = path_join(folder, "*");
    const char *reference = reference_to(writer, store_text(writer->scene->store, inner));
    char *text = text_to_name(reference, strlen(reference) - 1);
    put_text(&writer->json, name, *text ? text : "./");
    free(text);
    free(inner);
}

static void read_folders(SceneReader *reader, json_t *root, const char *name, void *member) {
    const char **folders = member;
    const json_t *list = read_array(&reader->json, root, name);
    if (json_array_size(list) > MAX_FOLDERS) {
        read_fail(&reader->json, "past the limit of %d folders; follow one that holds them",
                  MAX_FOLDERS);
    }
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        folders[i] = read_listed_path(reader, json_array_get(list, i), name);
    }
}

static void write_folders(SceneWriter *writer, const char *name, const void *member) {
    if (scene_follows_folders(writer->scene)) {
        put_open(&writer->json, name, '[', ON_ONE_LINE);
        for (const char *const *folder = member; *folder; folder++) {
            write_folder(writer, NULL, *folder);
        }
        put_close(&writer->json, ']');
    }
}

static void read_excludes(SceneReader *reader, json_t *root, const char *name, void *member) {
    JsonReader *json = &reader->json;
    const json_t *list = read_array(json, root, name);
    char *patterns = NULL;
    for (size_t i = 0; i < json_array_size(list) && !json->failed; i++) {
        const char *pattern = json_string_value(json_array_get(list, i));
        if (!patterns_add(&patterns, pattern ? pattern : "", json->failure)) {
            failure_explain(json->failure, NULL, "in \"%s\"", name);
            json->failed = true;
        }
    }
    *(const char **)member = store_text(reader->scene->store, patterns);
    free(patterns);
}

static void read_removed(SceneReader *reader, json_t *root, const char *name, void *member) {
    (void)member;
    const json_t *list = read_array(&reader->json, root, name);
    if (json_array_size(list) > MAX_SPRITES) {
        read_fail(&reader->json,
                  "past the limit of %s files in \"%s\"; move them out of the folder",
                  number_grouped(MAX_SPRITES).text, name);
    }
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        const char *path = read_listed_path(reader, json_array_get(list, i), name);
        if (path) {
            scene_note_removed(reader->scene, path);
        }
    }
}

static void write_removed(SceneWriter *writer, const char *name, const void *member) {
    (void)member;
    PathList removed = {0};
    if (scene_follows_folders(writer->scene)) {
        scene_list_removed(writer->scene, &removed);
    }
    if (removed.count > 0) {
        put_open(&writer->json, name, '[', ON_MANY_LINES);
        for (size_t i = 0; i < removed.count; i++) {
            put_text(&writer->json, NULL,
                     reference_to(writer, store_text(writer->scene->store, removed.paths[i])));
        }
        put_close(&writer->json, ']');
    }
    path_list_free(&removed);
}

static void read_new_recipe(SceneReader *reader, json_t *root, const char *name, void *member) {
    SceneSettings *settings = member;
    Recipe plain = recipe_default();
    reader->unknown = &reader->scene->recipe_keys;
    read_recipe(reader, root, name, &settings->new_recipe);
    reader->unknown = &reader->scene->unknown_keys;
    settings->has_new_recipe = !recipe_equal(&settings->new_recipe, &plain);
}

static void write_new_recipe(SceneWriter *writer, const char *name, const void *member) {
    const SceneSettings *settings = member;
    Recipe recipe = settings->has_new_recipe ? settings->new_recipe : recipe_default();
    writer->unknown = writer->scene->recipe_keys;
    write_recipe(writer, name, &recipe);
    need_version(writer, writer->unknown ? 2 : 1);
    writer->unknown = writer->scene->unknown_keys;
}

/* The output's name also gives the format, until the next key says otherwise. */
static void read_output(SceneReader *reader, json_t *object, const char *name, void *member) {
    ExportTarget *target = member;
    const char *output = read_text(&reader->json, object, name);
    if (!output || !*output) {
        read_fail(&reader->json, "\"%s\" must be a path", name);
        return;
    }
    target->path = resolve_reference(reader, output);
    target->is_folder = strchr("/\\", output[strlen(output) - 1]) != NULL;
    target->format = path_has_extension(output, "h")      ? EXPORT_C
                     : path_has_extension(output, "tscn") ? EXPORT_GODOT
                                                          : EXPORT_HMK;
}

static void write_output(SceneWriter *writer, const char *name, const void *member) {
    const ExportTarget *target = member;
    if (target->is_folder) {
        write_folder(writer, name, target->path);
    } else {
        put_text(&writer->json, name, reference_to(writer, target->path));
    }
}

/* clang-format off */
static const SceneKey target_keys[] = {
    {"output", .read = read_output, .write = write_output, .is_required = true},
    {"format", AS_WORD, offsetof(ExportTarget, format), .words = export_names,
     .is_always_written = true},
    {"tolerance", AS_NUMBER, offsetof(ExportTarget, tolerance), .max = HMK_MAX_SIDE},
    {"max_points", AS_WHOLE, offsetof(ExportTarget, max_points), .min = 3, .max = MOST_MAX_POINTS,
     .version = 3},
    {0},
};
/* clang-format on */

static void write_target(SceneWriter *writer, const char *name, const void *member) {
    const ExportTarget *target = member;
    if (target->path) {
        write_object(writer, name, ON_ONE_LINE, target_keys, member, name);
        need_version(writer, export_is_shapes(target->format) ? 3 : 1);
    }
}

static void read_format(SceneReader *reader, json_t *root, const char *name, void *member) {
    (void)member;
    if (!text_equal(json_string_value(member_of(root, name)), SCENE_FORMAT)) {
        read_fail(&reader->json, "not a scene, which has \"%s\": \"" SCENE_FORMAT "\"", name);
    }
}

static void write_format(SceneWriter *writer, const char *name, const void *member) {
    (void)member;
    put_text(&writer->json, name, SCENE_FORMAT);
}

static void read_version(SceneReader *reader, json_t *root, const char *name, void *member) {
    (void)member;
    reader->version = read_int(&reader->json, root, name, 1, INT32_MAX, SCENE_VERSION);
    reader->scene->file_version = reader->version;
    if (reader->version > SCENE_VERSION) {
        read_fail(&reader->json,
                  "the scene is version %d, newer than the version %d that this hitmask "
                  "reads; update hitmask",
                  reader->version, SCENE_VERSION);
    }
}

/* The scene's unknown keys come next, where a reader sees them, and not after its long lists. */
static void write_version(SceneWriter *writer, const char *name, const void *member) {
    (void)member;
    put_int(&writer->json, name, writer->version);
    put_unknown_keys(&writer->json, writer->unknown, "scene");
    put_early_keys(&writer->json, writer->unknown, "scene", writer->version);
}

/* Its struct is the scene's SceneSettings. Expectations and settings name sprites, so they are read
 * after them. */
/* clang-format off */
static const SceneKey scene_keys[] = {
    {"format", .read = read_format, .write = write_format, .turn = TURN_FIRST},
    {"version", .read = read_version, .write = write_version, .is_required = true,
     .turn = TURN_FIRST},
    {"folders", AS_CUSTOM, offsetof(SceneSettings, folders), .read = read_folders,
     .write = write_folders, .version = 2, .turn = 3},
    {"exclude", AS_CUSTOM, offsetof(SceneSettings, excludes), .read = read_excludes,
     .write = write_names, .version = 3, .turn = 3},
    {"without", .read = read_removed, .write = write_removed, .version = 2, .turn = 3},
    {"recipe", .read = read_new_recipe, .write = write_new_recipe, .version = 2, .turn = 3},
    {"export", AS_OBJECT, offsetof(SceneSettings, target), .keys = target_keys,
     .write = write_target, .version = 2, .turn = 3},
    {"settings", AS_OBJECT, .keys = settings_keys, .layout = ON_MANY_LINES, .turn = 2},
    {"sprites", .read = read_sprites, .write = write_sprites, .is_required = true},
    {"expect", .read = read_expectations, .write = write_expectations, .turn = 1},
    {0},
};
/* clang-format on */

/* For the one key of version 3 that an object can have, if an older file has it. */
static void note_early_key(SceneReader *reader, const char *place, const char *key) {
    if (has_early_keys(reader->scene->unknown_keys, place, 3)) {
        notes_add(&reader->scene->following.news, reader->path,
                  "\"%s\" has no effect until its \"version\" is 3", key);
    }
}

void read_scene(SceneReader *reader, json_t *root) {
    SceneSettings settings = {0};
    reader->unknown = &reader->scene->unknown_keys;
    read_keys(reader, root, scene_keys, &settings);
    keep_other_keys(reader, root, scene_keys, "scene");
    if (!settings.target.is_folder && !export_holds_many(settings.target.format)) {
        read_fail(&reader->json,
                  "format %s holds one sprite; end \"output\" with / for a file each",
                  export_names[settings.target.format]);
    }
    scene_set_settings(reader->scene, &settings);
    note_early_key(reader, "settings", "physics");
    note_early_key(reader, "export", "max_points");
    if (settings.folders[0]) {
        note_early_key(reader, "scene", "exclude");
    }
}

/* Only the keys that get written show which version is needed, and the version comes first in the
 * file. So the scene is written as version 1, and started again if that proves too old. */
void write_scene(SceneWriter *writer) {
    size_t start = writer->json.out->size;
    writer->unknown = writer->scene->unknown_keys;
    writer->needed_version = 1;
    while (writer->version < writer->needed_version) {
        writer->version = writer->needed_version;
        writer->json = (JsonWriter){.out = writer->json.out};
        writer->json.out->size = start;
        put_open(&writer->json, NULL, '{', ON_MANY_LINES);
        write_keys(writer, scene_keys, &writer->scene->settings);
        put_close(&writer->json, '}');
    }
    table_free_with(&writer->references, free);
}
