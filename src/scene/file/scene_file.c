#include "scene/file/scene_file.h"

#include "assets/formats/json_outline.h"
#include "assets/formats/readers.h"
#include "scene/file/scene_json.h"
#include "scene/file/scene_merge.h"
#include "scene/folders/following.h"
#include "scene/folders/relink.h"
#include "scene/folders/scene_findings.h"
#include "scene/folders/untouched.h"
#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/text.h"

bool is_scene_file(const char *path) {
    return file_purpose(path) == PURPOSE_SCENE;
}

int scene_file_version(const Scene *scene) {
    return scene->file_version;
}

Checksum scene_file_checksum(const Scene *scene) {
    return scene->file_checksum;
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

static Scene *read_conflicted(const Buffer *file, const char *path, StoreHost *host,
                              bool *was_merged, Failure *failure) {
    Buffer merged = {0};
    Failure why = {0};
    Scene *scene = NULL;
    size_t line = find_conflict(file->bytes);
    if (json_outline(&(TextFile){file->bytes, file->size, {0}}).sprites > MAX_SPRITES ||
        !merge_conflicts(file->bytes, &merged, &why)) {
        failure_set(failure, path, "it has a merge conflict at line %zu; resolve it%s%s", line,
                    *why.text ? ": " : "", why.text);
    } else if (was_merged) {
        scene = scene_from_json(merged.bytes, merged.size, path, host, failure);
        *was_merged = true;
    } else {
        failure_set(failure, path,
                    "it has a merge conflict at line %zu; open it in the sandbox, which keeps both "
                    "sides, and save it",
                    line);
    }
    buffer_free(&merged);
    return scene;
}

Scene *scene_read(const char *path, StoreHost *host, bool *was_merged, Failure *failure) {
    Buffer file = {0};
    Scene *scene = NULL;
    if (input_read(path, &file, failure)) {
        scene = find_conflict(file.bytes)
                    ? read_conflicted(&file, path, host, was_merged, failure)
                    : scene_from_json(file.bytes, file.size, path, host, failure);
    }
    if (scene) {
        scene->file_checksum = file_checksum(&file);
    }
    buffer_free(&file);
    return scene;
}

Scene *scene_complete(Scene *scene, Failure *failure) {
    /* A folder that cannot be searched must not keep the user from their tuning. */
    Failure cause = {0};
    if (scene && !scene_take_in_art(scene, &cause) && cause.cancelled) {
        failure_copy(failure, &cause);
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}

Scene *scene_load(const char *path, StoreHost *host, Failure *failure) {
    return scene_complete(scene_read(path, host, NULL, failure), failure);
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
    Purpose purpose = file_purpose(path);
    if (is_builtin(path)) {
        return FAIL(failure, path, "a built-in scene cannot be changed; save it under a new name");
    }
    if (purpose != PURPOSE_OTHER && purpose != PURPOSE_SCENE) {
        return FAIL(failure, path,
                    "the scene would replace an image, a sheet or a mask file; "
                    "choose another name");
    }
    return true;
}

bool scene_save(Scene *scene, const char *path, Failure *failure) {
    Buffer file = {0};
    scene_note_checksums(scene);
    scene_remember_art(scene);
    bool done = check_target(path, failure) && scene_to_json(scene, path, &file, failure) &&
                system_write(path, file.bytes, file.size, failure);
    if (done) {
        scene_note_saved_sprites(scene);
        scene->following.has_unsaved_moves = false;
        scene->file_checksum = file_checksum(&file);
    }
    buffer_free(&file);
    return done;
}
