#include "scene/scene_export.h"

#include "scene/following.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp((*(const Sprite *const *)a)->name, (*(const Sprite *const *)b)->name);
}

/* Sprites stay where they are until the next add. */
static const Sprite **sprites_by_name(const Scene *scene) {
    const Sprite **sprites = allocate(scene_count(scene) + 1, sizeof(const Sprite *));
    for (size_t i = 0; i < scene_count(scene); i++) {
        sprites[i] = scene_sprite_at(scene, i);
    }
    qsort((void *)sprites, scene_count(scene), sizeof(const Sprite *), by_name);
    return sprites;
}

static const char *export_name(const Scene *scene, const Sprite *sprite) {
    const Sprite *namesake = scene_namesake(scene, sprite);
    return namesake ? namesake->name : sprite->name;
}

static void expect(Exporter *exporter, const Scene *scene, const Sprite *sprite) {
    const char *file = scene_path_in_folders(scene, sprite->path);
    char *label = allocate_format("sprite \"%.200s\" (%.180s)", sprite->name,
                                  file ? file : path_name(sprite->path));
    exporter_expect(exporter, export_name(scene, sprite), label);
    free(label);
}

void sprite_export(Exporter *exporter, Scene *scene, SpriteId id, ExportHook hook) {
    const Sprite *sprite = scene_sprite(scene, id);
    const SpriteLook *look = scene_look(scene, id);
    ExportOptions choice = {.all_frames = true};
    Failure failure = {0};
    if ((hook.prepare && !hook.prepare(scene, id, &choice, hook.user, &failure)) ||
        (scene_problem(scene, id) && !FAIL(&failure, NULL, "%s", scene_problem(scene, id)))) {
        failure_explain(&failure, NULL, "sprite \"%.200s\"", sprite->name);
        exporter_fail(exporter, &failure);
        return;
    }
    choice.frame = sprite->frame;
    choice.collider = sprite->collider;
    exporter_add(exporter, export_name(scene, sprite), look->asset, &choice);
}

void scene_export(Exporter *exporter, Scene *scene, SpriteId only, ExportHook hook,
                  Progress progress) {
    const Sprite **sprites = sprites_by_name(scene);
    size_t count = only ? 1 : scene_count(scene);
    if (only) {
        sprites[0] = scene_sprite(scene, only);
    } else if (scene_folder_problem(scene)) {
        Failure failure = {0};
        failure_set(&failure, NULL, "%s", scene_folder_problem(scene));
        exporter_fail(exporter, &failure);
    }
    for (size_t i = 0; i < count; i++) {
        expect(exporter, scene, sprites[i]);
    }
    for (size_t i = 0; i < count && !exporter_is_stopped(exporter); i++) {
        Failure failure = {0};
        if (progress_report(progress, sprites[i]->name, (int64_t)i + 1, (int64_t)count, &failure)) {
            sprite_export(exporter, scene, sprites[i]->id, hook);
        } else {
            exporter_fail(exporter, &failure);
        }
    }
    free((void *)sprites);
}

bool scene_spares_art(const Scene *scene, ExportFormat format, const char *path, Failure *failure) {
    bool exists = input_exists(path);
    for (size_t i = 0; i < scene_count(scene) && exists; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!export_spares(scene_look(scene, sprite->id)->asset, format, path)) {
            return FAIL(
                failure, path,
                "the export would replace the art of sprite \"%.200s\"; choose another name",
                sprite->name);
        }
    }
    return true;
}
