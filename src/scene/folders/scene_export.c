#include "scene/folders/scene_export.h"

#include "scene/folders/followed.h"
#include "scene/folders/relink.h"
#include "scene/folders/scene_findings.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* One sprite of the export. */
typedef struct {
    char *name, *label;
    const char *path;
    SpriteId id;         /* 0 for a file that the scene has no sprite of */
    InventoryFile *file; /* that file; or NULL */
} ExportItem;

typedef struct {
    ExportItem *items;
    size_t count, capacity;
} ExportList;

/* When one folder is exported, a sprite that is named by its path is named from that folder, as
 * it would be without the scene. */
static char *export_name(const Scene *scene, const Sprite *sprite) {
    const char *focus = scene->following.focus;
    bool is_path = scene_name_rival(scene, sprite) ||
                   sprite->name == scene_plain_sprite(scene, sprite->path).name;
    const char *relative =
        focus ? path_below(focus, sprite->path) : scene_path_in_folders(scene, sprite->path);
    return is_path && relative ? path_without_extension(relative) : allocate_text(sprite->name);
}

static void add_sprite(ExportList *list, const Scene *scene, const Sprite *sprite) {
    const char *file = scene_path_in_folders(scene, sprite->path);
    file = file && scene->settings.folders[1] ? sprite->path : file;
    char *label = allocate_format("sprite \"%.200s\" (%.180s)", sprite->name,
                                  file ? file : path_name(sprite->path));
    APPEND(list->items, list->count, list->capacity,
           (ExportItem){export_name(scene, sprite), label, sprite->path, sprite->id, NULL});
}

static int by_name(const void *left, const void *right) {
    const ExportItem *a = left;
    const ExportItem *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

/* A sprite whose lost file may have moved into the exported folder is included, and so stops the
 * export. Otherwise that file would go out untuned. */
static bool is_exported(const Scene *scene, const Sprite *sprite) {
    const char *focus = scene->following.focus;
    return !scene_exclusion(scene, sprite->path) &&
           (!focus || path_below(focus, sprite->path) || scene_likely_path(scene, sprite->id));
}

bool scene_focus_is_whole(const Scene *scene) {
    const char *const *folders = scene->settings.folders;
    bool is_whole = text_equal(folders[0], scene->following.focus) && !folders[1];
    for (size_t i = 0; i < scene->count && is_whole; i++) {
        is_whole = path_below(folders[0], scene->order[i]->sprite.path) != NULL;
    }
    return is_whole;
}

bool scene_has_art_to_export(const Scene *scene) {
    const Inventory *inventory = scene_inventory(scene);
    bool has_art = false;
    for (size_t i = 0; i < scene->count && !has_art; i++) {
        has_art = is_exported(scene, &scene->order[i]->sprite);
    }
    for (size_t i = 0; i < inventory->count && !has_art; i++) {
        has_art = awaits_sprite(scene, &inventory->files[i]);
    }
    return has_art;
}

static ExportList list_exports(const Scene *scene, SpriteId only) {
    ExportList list = {0};
    if (only) {
        add_sprite(&list, scene, scene_sprite(scene, only));
        return list;
    }
    for (size_t i = 0; i < scene->count; i++) {
        if (is_exported(scene, &scene->order[i]->sprite)) {
            add_sprite(&list, scene, &scene->order[i]->sprite);
        }
    }
    const Inventory *inventory = scene_inventory(scene);
    for (size_t i = 0; i < inventory->count; i++) {
        InventoryFile *file = &inventory->files[i];
        if (awaits_sprite(scene, file)) {
            APPEND(list.items, list.count, list.capacity,
                   (ExportItem){path_without_extension(file->relative),
                                allocate_text(file->relative), file->path, 0, file});
        }
    }
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, by_name);
    }
    return list;
}

static ExportedSprite as_exported(const ExportItem *item) {
    return (ExportedSprite){item->name, item->label, item->path};
}

static void export_sprite(Exporter *exporter, Scene *scene, const ExportItem *item, SpriteId id,
                          const SceneExport *job) {
    const Sprite *sprite = scene_sprite(scene, id);
    ExportOptions choice = {.all_frames = true};
    Failure failure = {0};
    bool is_prepared = !job->prepare || job->prepare(scene, id, &choice, job->user, &failure);
    bool has_problem = !failure.cancelled && sprite_has_problem(scene, sprite, &failure);
    if (has_problem || !is_prepared) {
        if (item->id && job->target.path) {
            failure_explain(&failure, NULL, "sprite \"%.200s\"", sprite->name);
        }
        exporter_fail(exporter, has_problem ? PROBLEM_MISSING : PROBLEM_OTHER, as_exported(item),
                      &failure);
        return;
    }
    Asset *asset = scene_look(scene, id)->asset;
    note_stale_tuning(sprite, asset, exporter_notes(exporter));
    choice.frame = sprite->frame;
    choice.collider = sprite->collider;
    exporter_add(exporter, as_exported(item), asset, &choice);
}

static void export_file(Exporter *exporter, Scene *scene, const ExportItem *item,
                        const SceneExport *job) {
    Sprite sprite = scene_plain_sprite(scene, item->path);
    Failure failure = {0};
    SpriteId id = scene_add_as_it_is(scene, &sprite, &failure);
    if (id) {
        export_sprite(exporter, scene, item, id, job);
        scene_drop(scene, &id, 1);
    } else {
        exporter_fail(exporter, PROBLEM_OTHER, as_exported(item), &failure);
    }
    inventory_let_go(scene->store, item->file);
}

static void blame(const Scene *scene, const char *path, const char *problem) {
    InventoryFile *file = path ? inventory_find(scene_inventory(scene), path) : NULL;
    if (file && file->role == ROLE_SPRITE) {
        inventory_blame(file, problem);
    }
}

ExportResult scene_export(Scene *scene, const SceneExport *job) {
    Exporter *exporter = exporter_create(&job->target, &job->options);
    Failure failure = {0};
    if (!job->only && scene_folder_problem(scene)) {
        failure_set(&failure, NULL, "%s", scene_folder_problem(scene));
        exporter_fail(exporter, PROBLEM_MISSING, (ExportedSprite){0}, &failure);
    }
    ExportList list = list_exports(scene, job->only);
    for (size_t i = 0; i < list.count; i++) {
        /* A lost sprite is refused for that, and not also for having its likely file's name. */
        if (!scene_likely_path(scene, list.items[i].id)) {
            exporter_expect(exporter, as_exported(&list.items[i]));
        }
    }
    for (size_t i = 0; i < list.count && !exporter_is_stopped(exporter); i++) {
        const ExportItem *item = &list.items[i];
        if (!progress_report(job->progress, item->name, (int64_t)i + 1, (int64_t)list.count,
                             &failure)) {
            exporter_fail(exporter, PROBLEM_OTHER, (ExportedSprite){0}, &failure);
        } else if (item->id) {
            export_sprite(exporter, scene, item, item->id, job);
        } else {
            export_file(exporter, scene, item, job);
        }
    }
    if (!job->only) {
        exporter_note_stale_files(exporter);
    }
    ExportResult result = exporter_finish(exporter);
    for (size_t i = 0; i < result.problem_count; i++) {
        blame(scene, result.problems[i].path, result.problems[i].text);
        blame(scene, result.problems[i].rival_path, result.problems[i].text);
    }
    for (size_t i = 0; i < list.count; i++) {
        free(list.items[i].name);
        free(list.items[i].label);
    }
    free(list.items);
    return result;
}

ExportTarget scene_rehearsal_target(const Scene *scene) {
    ExportTarget target = scene->settings.target;
    target.path = NULL;
    return target;
}

bool scene_spares_art(const Scene *scene, ExportFormat format, const char *path, Failure *failure) {
    bool may_be_art = export_can_harm(format, path);
    for (size_t i = 0; i < scene_count(scene) && may_be_art; i++) {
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
