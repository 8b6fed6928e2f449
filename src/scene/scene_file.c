#include "scene/scene_file.h"

#include "assets/formats/json_outline.h"
#include "assets/formats/readers.h"
#include "scene/following.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"
#include "scene/scene_state.h"
#include "support/text.h"

bool is_scene_file(const char *path) {
    return file_role(path) == ROLE_SCENE;
}

int scene_file_version(const Scene *scene) {
    return scene->file_version;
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

/* Writing the scene finds the version, and a buffer that has failed drops what it is given. */
int scene_version(const Scene *scene) {
    Buffer nowhere = {.failed = true};
    SceneWriter writer = {.json.out = &nowhere, .scene = scene};
    write_scene(&writer);
    return writer.version;
}

bool scene_to_json(const Scene *scene, const char *path, Buffer *out, Failure *failure) {
    SceneWriter writer = {.json.out = out, .scene = scene, .path = path};
    size_t start = out->size;
    write_scene(&writer);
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
