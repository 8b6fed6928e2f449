/* A scene's folders, its export and its accepted findings, in its file. */
#include "scene/scene_json.h"

#include "assets/export/export.h"
#include "assets/lint/lint.h"
#include "scene/following.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool has_workbench_keys(const Scene *scene) {
    bool has_any = scene_follows_folders(scene) || scene->settings.has_new_recipe ||
                   scene->recipe_keys || scene->settings.target.path;
    for (size_t i = 0; i < scene->count && !has_any; i++) {
        has_any = scene->order[i]->sprite.accepted != 0;
    }
    return has_any;
}

static const char *read_listed_path(SceneReader *reader, const json_t *value, const char *key) {
    if (json_string_length(value) == 0) {
        read_fail(&reader->json, "\"%s\" must be a list of paths", key);
        return NULL;
    }
    return resolve_reference(reader, json_string_value(value));
}

static ExportTarget read_target(SceneReader *reader, const json_t *object) {
    JsonReader *json = &reader->json;
    ExportTarget target = {0};
    read_require(json, object, KEYS("output"));
    const char *output = read_text(json, object, "output");
    if (!output || !*output) {
        read_fail(json, "\"output\" must be a path");
        return target;
    }
    target.path = resolve_reference(reader, output);
    target.is_folder = strchr("/\\", output[strlen(output) - 1]) != NULL;
    target.format = (ExportFormat)read_word(json, object, "format", export_names);
    if (!target.is_folder && !member_of(object, "format") && path_has_extension(output, "h")) {
        target.format = EXPORT_C;
    }
    target.tolerance = read_number(json, object, "tolerance", 0);
    if (target.tolerance < 0 || target.tolerance > HMK_MAX_SIDE) {
        read_fail(json, "\"tolerance\" must be from 0 to %d", HMK_MAX_SIDE);
    }
    if (!target.is_folder && target.format > EXPORT_C) {
        read_fail(json, "only hmk and c hold many sprites; end \"output\" with / for a file each");
    }
    keep_unknown_keys(&reader->scene->unknown_keys, "export", object,
                      KEYS("output", "format", "tolerance"));
    return target;
}

void read_workbench(SceneReader *reader, const json_t *root) {
    JsonReader *json = &reader->json;
    Scene *scene = reader->scene;
    if (reader->version < 2) {
        keep_early_keys(&scene->unknown_keys, "scene", root, KEYS(WORKBENCH_KEYS));
        return;
    }
    SceneSettings settings = scene->settings;
    const json_t *folders = read_array(json, root, "folders");
    if (json_array_size(folders) > MAX_FOLDERS) {
        read_fail(json, "past the limit of %d folders; follow one that holds them", MAX_FOLDERS);
    }
    for (size_t i = 0; i < json_array_size(folders) && !json->failed; i++) {
        settings.folders[i] = read_listed_path(reader, json_array_get(folders, i), "folders");
    }
    const json_t *without = read_array(json, root, "without");
    if (json_array_size(without) > MAX_SPRITES) {
        read_fail(json, "past the limit of %s files in \"without\"; move them out of the folder",
                  number_grouped(MAX_SPRITES).text);
    }
    for (size_t i = 0; i < json_array_size(without) && !json->failed; i++) {
        const char *path = read_listed_path(reader, json_array_get(without, i), "without");
        if (path) {
            scene_keep_away(scene, path);
        }
    }
    if (read_object(json, root, "recipe")) {
        Recipe plain = recipe_default();
        settings.new_recipe = read_recipe(reader, member_of(root, "recipe"));
        settings.has_new_recipe = !recipe_equal(&settings.new_recipe, &plain);
        scene->recipe_keys = reader->sprite_keys;
        reader->sprite_keys = NULL;
    }
    if (read_object(json, root, "export")) {
        settings.target = read_target(reader, member_of(root, "export"));
    }
    if (!json->failed) {
        scene_set_settings(scene, &settings);
    }
}

/* By way of a file within it, so that the scene's own folder is "./" whatever it is called. */
static void write_folder(SceneWriter *writer, const char *key, const char *folder,
                         const Scene *scene) {
    char *inner = path_join(folder, "*");
    const char *reference = reference_to(writer, store_text(scene->store, inner));
    char *text = text_to_name(reference, strlen(reference) - 1);
    put_text(&writer->json, key, *text ? text : "./");
    free(text);
    free(inner);
}

static void write_target(SceneWriter *writer, const Scene *scene) {
    JsonWriter *json = &writer->json;
    const ExportTarget *target = &scene->settings.target;
    put_open(json, "export", '{', ON_ONE_LINE);
    if (target->is_folder) {
        write_folder(writer, "output", target->path, scene);
    } else {
        put_text(json, "output", reference_to(writer, target->path));
    }
    put_text(json, "format", export_names[target->format]);
    if (target->tolerance > 0) {
        put_number(json, "tolerance", target->tolerance);
    }
    put_unknown_keys(json, scene->unknown_keys, "export");
    put_close(json, '}');
}

static void write_without(SceneWriter *writer, const Scene *scene) {
    PathList removed = {0};
    scene_list_kept_away(scene, &removed);
    if (removed.count > 0) {
        put_open(&writer->json, "without", '[', ON_MANY_LINES);
        for (size_t i = 0; i < removed.count; i++) {
            put_text(&writer->json, NULL,
                     reference_to(writer, store_text(scene->store, removed.paths[i])));
        }
        put_close(&writer->json, ']');
    }
    path_list_free(&removed);
}

void write_workbench(SceneWriter *writer, const Scene *scene) {
    const SceneSettings *settings = &scene->settings;
    put_early_keys(&writer->json, scene->unknown_keys, "scene", writer->version);
    if (scene_follows_folders(scene)) {
        put_open(&writer->json, "folders", '[', ON_ONE_LINE);
        for (const char *const *folder = settings->folders; *folder; folder++) {
            write_folder(writer, NULL, *folder, scene);
        }
        put_close(&writer->json, ']');
        write_without(writer, scene);
    }
    Recipe recipe = settings->has_new_recipe ? settings->new_recipe : recipe_default();
    writer->sprite_keys = scene->recipe_keys;
    write_recipe(writer, &recipe);
    if (settings->target.path) {
        write_target(writer, scene);
    }
}

unsigned read_accepted(SceneReader *reader, const json_t *sprite) {
    const json_t *list = read_array(&reader->json, sprite, "accept");
    unsigned accepted = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        int kind = word ? word_index(lint_names, word) : -1;
        if (kind < 0) {
            char choices[64];
            word_choices(choices, sizeof choices, lint_names);
            read_fail(&reader->json, "\"accept\" must be a list of %s", choices);
            return 0;
        }
        accepted |= 1U << kind;
    }
    return accepted;
}

void write_accepted(SceneWriter *writer, unsigned accepted) {
    if (accepted) {
        put_open(&writer->json, "accept", '[', ON_ONE_LINE);
        for (unsigned kind = 0; kind < LINT_COUNT; kind++) {
            if (accepted >> kind & 1) {
                put_text(&writer->json, NULL, lint_names[kind]);
            }
        }
        put_close(&writer->json, ']');
    }
}
