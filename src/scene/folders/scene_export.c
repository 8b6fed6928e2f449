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
    SpriteId id;         /* 0 if the scene has not taken it in */
    InventoryFile *file; /* in that case */
} Entrant;

typedef struct {
    Entrant *items;
    size_t count, capacity;
} Lineup;

/* With a focus, a name that is a path counts from there, as it would without the scene. */
static char *export_name(const Scene *scene, const Sprite *sprite) {
    const char *focus = scene->following.focus;
    bool is_path = scene_name_rival(scene, sprite) ||
                   sprite->name == scene_plain_sprite(scene, sprite->path).name;
    const char *relative =
        focus ? path_below(focus, sprite->path) : scene_path_in_folders(scene, sprite->path);
    return is_path && relative ? path_without_extension(relative) : allocate_text(sprite->name);
}

static void add_sprite(Lineup *lineup, const Scene *scene, const Sprite *sprite) {
    const char *file = scene_path_in_folders(scene, sprite->path);
    file = file && scene->settings.folders[1] ? sprite->path : file;
    char *label = allocate_format("sprite \"%.200s\" (%.180s)", sprite->name,
                                  file ? file : path_name(sprite->path));
    APPEND(lineup->items, lineup->count, lineup->capacity,
           (Entrant){export_name(scene, sprite), label, sprite->path, sprite->id, NULL});
}

static int by_name(const void *left, const void *right) {
    const Entrant *a = left;
    const Entrant *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

/* A sprite whose lost file may have come into the focus counts, or that would go out untuned. */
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

static Lineup line_up(const Scene *scene, SpriteId only) {
    Lineup lineup = {0};
    if (only) {
        add_sprite(&lineup, scene, scene_sprite(scene, only));
        return lineup;
    }
    for (size_t i = 0; i < scene->count; i++) {
        if (is_exported(scene, &scene->order[i]->sprite)) {
            add_sprite(&lineup, scene, &scene->order[i]->sprite);
        }
    }
    const Inventory *inventory = scene_inventory(scene);
    for (size_t i = 0; i < inventory->count; i++) {
        InventoryFile *file = &inventory->files[i];
        if (awaits_sprite(scene, file)) {
            APPEND(lineup.items, lineup.count, lineup.capacity,
                   (Entrant){path_without_extension(file->relative), allocate_text(file->relative),
                             file->path, 0, file});
        }
    }
    if (lineup.count > 0) {
        qsort(lineup.items, lineup.count, sizeof *lineup.items, by_name);
    }
    return lineup;
}

static ExportedSprite as_exported(const Entrant *entrant) {
    return (ExportedSprite){entrant->name, entrant->label, entrant->path};
}

static void export_sprite(Exporter *exporter, Scene *scene, const Entrant *entrant, SpriteId id,
                          const SceneExport *job) {
    const Sprite *sprite = scene_sprite(scene, id);
    ExportOptions choice = {.all_frames = true};
    Failure failure = {0};
    bool is_prepared = !job->prepare || job->prepare(scene, id, &choice, job->user, &failure);
    bool has_problem = !failure.cancelled && sprite_has_problem(scene, sprite, &failure);
    if (has_problem || !is_prepared) {
        if (entrant->id && job->target.path) {
            failure_explain(&failure, NULL, "sprite \"%.200s\"", sprite->name);
        }
        exporter_fail(exporter, has_problem ? PROBLEM_MISSING : PROBLEM_OTHER, as_exported(entrant),
                      &failure);
        return;
    }
    Asset *asset = scene_look(scene, id)->asset;
    note_lost_hitboxes(sprite, asset, exporter_notes(exporter));
    choice.frame = sprite->frame;
    choice.collider = sprite->collider;
    exporter_add(exporter, as_exported(entrant), asset, &choice);
}

static void export_file(Exporter *exporter, Scene *scene, const Entrant *entrant,
                        const SceneExport *job) {
    Sprite sprite = scene_plain_sprite(scene, entrant->path);
    Failure failure = {0};
    SpriteId id = scene_add_as_it_is(scene, &sprite, &failure);
    if (id) {
        export_sprite(exporter, scene, entrant, id, job);
        scene_drop(scene, &id, 1);
    } else {
        exporter_fail(exporter, PROBLEM_OTHER, as_exported(entrant), &failure);
    }
    inventory_let_go(scene->store, entrant->file);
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
    Lineup lineup = line_up(scene, job->only);
    for (size_t i = 0; i < lineup.count; i++) {
        /* A lost sprite is refused for that, and not also for having its likely file's name. */
        if (!scene_likely_path(scene, lineup.items[i].id)) {
            exporter_expect(exporter, as_exported(&lineup.items[i]));
        }
    }
    for (size_t i = 0; i < lineup.count && !exporter_is_stopped(exporter); i++) {
        const Entrant *entrant = &lineup.items[i];
        if (!progress_report(job->progress, entrant->name, (int64_t)i + 1, (int64_t)lineup.count,
                             &failure)) {
            exporter_fail(exporter, PROBLEM_OTHER, (ExportedSprite){0}, &failure);
        } else if (entrant->id) {
            export_sprite(exporter, scene, entrant, entrant->id, job);
        } else {
            export_file(exporter, scene, entrant, job);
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
    for (size_t i = 0; i < lineup.count; i++) {
        free(lineup.items[i].name);
        free(lineup.items[i].label);
    }
    free(lineup.items);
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
