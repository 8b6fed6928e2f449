#include "editor/session/file_job.h"

#include "assets/image/input_file.h"
#include "editor/document/batch.h"
#include "editor/document/hitbox_edits.h"
#include "scene/file/scene_file.h"
#include "scene/folders/relink.h"
#include "scene/folders/scene_findings.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>
#include <string.h>

static const Request requests[] = {
    [JOB_OPEN] = {REQUEST_OPEN_FILES, "Open sprites or a scene", NULL},
    [JOB_OPEN_FOLDER] = {REQUEST_OPEN_FOLDER, "Open a folder of sprites", NULL},
    [JOB_FOLLOW] = {REQUEST_OPEN_FOLDER, "Follow another folder too", NULL},
    [JOB_MASK_IMAGE] = {REQUEST_OPEN_FILE, "Choose an image for the mask", NULL},
    [JOB_HITBOX_IMAGE] = {REQUEST_OPEN_FILE, "Choose an image for the hitbox", NULL},
    [JOB_RELINK] = {REQUEST_OPEN_FILE, "Choose the sprite's file", NULL},
    [JOB_SAVE] = {REQUEST_SAVE_FILE, "Save the scene", NULL},
    [JOB_EXPORT] = {REQUEST_SAVE_FILE, "Export the mask", NULL},
    [JOB_EXPORT_FILES] = {REQUEST_OPEN_FOLDER, "Export a file for each sprite to", NULL},
    [JOB_EXPORT_PACK] = {REQUEST_SAVE_FILE, "Export every sprite as one pack", NULL},
    [JOB_PICTURE] = {REQUEST_SAVE_FILE, "Save a picture of the view", NULL},
};

void file_job_free(FileJob *job) {
    free(job->path);
    free(job->folder);
    free(job->export_folder);
}

static bool exports_a_file(const FileJob *job) {
    return job->kind == JOB_EXPORT || job->kind == JOB_EXPORT_PACK;
}

static bool is_export(const FileJob *job) {
    return exports_a_file(job) || job->kind == JOB_EXPORT_FILES;
}

static const char *extension_of(const FileJob *job) {
    return exports_a_file(job)     ? export_extensions[job->format]
           : job->kind == JOB_SAVE ? "json"
                                   : "png";
}

static void set_request(FileJob *job, Request request, char *path) {
    free(job->path);
    job->path = path;
    job->request = request;
    job->request.path = path;
    job->is_taken = false;
}

static char *starting_folder(const FileJob *job, const Document *document) {
    const Sprite *sprite = document_primary(document);
    const SceneSettings *settings = scene_settings(document->scene);
    if (settings->target.path && (job->kind == JOB_EXPORT_FILES || job->kind == JOB_EXPORT_PACK)) {
        return path_folder(settings->target.path);
    }
    const char *last = is_export(job) ? job->export_folder : job->folder;
    if (last) {
        return allocate_text(last);
    }
    if (document->path) {
        return path_folder(document->path);
    }
    if (settings->folders[0]) {
        return path_folder(settings->folders[0]);
    }
    if (!sprite && scene_count(document->scene)) {
        sprite = scene_sprite_at(document->scene, 0);
    }
    return sprite && !is_builtin(sprite->path) ? path_folder(sprite->path) : path_absolute(".");
}

static char *suggested_name(const FileJob *job, const Document *document) {
    const Sprite *sprite = document_primary(document);
    char name[192];
    text_to_line(name, sizeof name,
                 job->kind == JOB_EXPORT && sprite ? sprite->name : document_name(document).text);
    /* A picture never gets the name of the art itself. */
    const char *suffix = job->kind == JOB_EXPORT ? "-mask" : "-view";
    bool is_picture = strcmp(extension_of(job), "png") == 0;
    return path_safe_name(ui_line("%s%s", name, is_picture ? suffix : "").text, extension_of(job));
}

void file_job_ask(FileJob *job, JobKind kind, const Document *document) {
    job->kind = kind;
    char *folder = starting_folder(job, document);
    char *name = requests[kind].kind == REQUEST_SAVE_FILE ? suggested_name(job, document) : NULL;
    set_request(job, requests[kind], path_join(folder, name ? name : ""));
    free(name);
    free(folder);
}

void file_job_note_folder(FileJob *job, const char *chosen) {
    char **folder = is_export(job) ? &job->export_folder : &job->folder;
    free(*folder);
    *folder = path_folder(chosen);
}

char *file_job_target(const FileJob *job, const char *chosen) {
    bool is_bare = job->request.kind == REQUEST_SAVE_FILE && !strchr(path_name(chosen), '.') &&
                   !system_is_folder(chosen);
    return is_bare ? allocate_format("%s.%s", chosen, extension_of(job)) : allocate_text(chosen);
}

static bool is_document(const Document *document, const char *path) {
    return document->path && system_is_same_file(document->path, path);
}

bool can_overwrite(const Document *document, const char *path, Failure *failure) {
    const Scene *scene = document->scene;
    bool exists = input_exists(path);
    for (size_t i = 0; exists && i < scene_count(scene); i++) {
        const Asset *asset = scene_look(scene, scene_sprite_at(scene, i)->id)->asset;
        for (size_t j = 0; asset_file(asset, j); j++) {
            if (system_is_same_file(asset_file(asset, j), path)) {
                return FAIL(failure, path, "a sprite is made from this file; choose another name");
            }
        }
    }
    return !is_document(document, path) ||
           FAIL(failure, path, "this is the scene's own file; choose another name");
}

/* A dialog asks before it replaces a file, but knows nothing of an extension that is added. */
bool file_job_can_write(const FileJob *job, const Document *document, const char *chosen,
                        const char *path, Failure *failure) {
    if (strcmp(path, chosen) != 0 && input_exists(path)) {
        return FAIL(failure, path, "this file exists; choose it by its whole name to replace it");
    }
    /* A mask file that is open in the scene can be exported over. */
    return (job->kind == JOB_SAVE && is_document(document, path)) ||
           (exports_a_file(job) && path_has_extension(path, "hmk")) ||
           can_overwrite(document, path, failure);
}

ExportOptions file_job_sprite_options(const FileJob *job, const Document *document) {
    const Sprite *sprite = document_primary(document);
    return (ExportOptions){.format = job->format,
                           .frame = sprite->frame,
                           .all_frames = job->frames != FRAMES_ONE,
                           .tag = job->frames == FRAMES_OF_TAG ? sprite->tag : NULL,
                           .collider = sprite->collider,
                           .name = sprite->name,
                           .tolerance = job->tolerance,
                           .max_points = job->max_points,
                           .is_static = job->is_static,
                           .pack_version = job->wants_format_2 ? 2 : 0,
                           .scene_version = scene_version(document->scene)};
}

static void export_primary(const FileJob *job, Document *document, const Sprite *sprite,
                           const char *path) {
    const SpriteLook *look = scene_look(document->scene, sprite->id);
    ExportOptions options = file_job_sprite_options(job, document);
    options.format = export_format_for(path, options.format);
    Failure failure;
    Notes notes = {0};
    if (sprite_has_problem(document->scene, sprite, &failure) ||
        !export_to_file(look->asset, &options, path, &notes, &failure)) {
        document_complain(document, failure.text);
        return;
    }
    const char *left_out = export_leaves_out(look->asset, &options);
    note_stale_tuning(sprite, look->asset, &notes);
    UiLine done = left_out ? ui_line("Exported %s%s, without its %s", path,
                                     export_is_pack(options.format) ? " in format 1" : "", left_out)
                           : ui_line("Exported %s", path);
    document_tell(document, done.text, &notes);
    notes_free(&notes);
}

static void relink_primary(Document *document, const Sprite *sprite, const char *path) {
    Failure failure;
    if (!scene_relink(document->scene, sprite->id, path, &failure)) {
        document_complain(document, failure.text);
    }
    selection_prune(&document->selection, document->scene);
    history_record(&document->history, document->scene);
}

ExportTarget file_job_export_target(const FileJob *job, const char *path) {
    ExportTarget target = {path, job->scope == SCOPE_FILES, .format = job->format};
    ExportFormat named = export_format_for(path, job->format);
    if (!target.is_folder && export_holds_many(named)) {
        target.format = named;
    }
    target.tolerance = export_is_simplified(target.format) ? job->tolerance : 0;
    target.max_points = export_is_shapes(target.format) ? job->max_points : 0;
    return target;
}

void file_job_finish(FileJob *job, Document *document, const char *path) {
    const Sprite *primary = document_primary(document);
    if (job->kind == JOB_PICTURE) {
        set_request(job, (Request){.kind = REQUEST_PICTURE}, allocate_text(path));
    } else if (job->kind == JOB_EXPORT && primary) {
        export_primary(job, document, primary, path);
    } else if (job->kind == JOB_RELINK && primary) {
        relink_primary(document, primary, path);
    } else if (job->kind == JOB_HITBOX_IMAGE) {
        hitboxes_set_image(document, job->hitbox.text, path);
        history_record(&document->history, document->scene);
    } else if (primary) {
        batch_copy_field(document, "mask_image", &(Recipe){.mask_image = path});
        history_record(&document->history, document->scene);
    }
}
