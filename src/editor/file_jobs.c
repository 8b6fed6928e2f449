#include "editor/editor_state.h"

#include "assets/image/input_file.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

static const Request requests[] = {
    [JOB_OPEN] = {REQUEST_OPEN_FILES, "Open sprites or a scene", NULL},
    [JOB_MASK_IMAGE] = {REQUEST_OPEN_FILE, "Choose an image for the mask", NULL},
    [JOB_SAVE] = {REQUEST_SAVE_FILE, "Save the scene", NULL},
    [JOB_EXPORT] = {REQUEST_SAVE_FILE, "Export the mask", NULL},
    [JOB_PICTURE] = {REQUEST_SAVE_FILE, "Save a picture of the view", NULL},
};

void file_job_free(FileJob *job) {
    free(job->path);
    free(job->folder);
}

static const char *extension_of(const FileJob *job) {
    return job->kind == JOB_EXPORT ? export_extensions[job->format]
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

static char *starting_folder(const Editor *editor) {
    const Sprite *sprite = editor_primary(editor);
    if (editor->job.folder) {
        return allocate_text(editor->job.folder);
    }
    if (editor->document.path) {
        return path_folder(editor->document.path);
    }
    if (!sprite && scene_count(editor->scene)) {
        sprite = scene_sprite_at(editor->scene, 0);
    }
    return sprite && !is_builtin(sprite->path) ? path_folder(sprite->path) : path_absolute(".");
}

static char *suggested_name(const Editor *editor) {
    const FileJob *job = &editor->job;
    const Sprite *sprite = editor_primary(editor);
    char name[200];
    if (job->kind == JOB_EXPORT && sprite) {
        text_to_line(name, sizeof name - 8, sprite->name);
    } else {
        document_name(editor, name, sizeof name - 8);
    }
    if (job->kind != JOB_SAVE && strcmp(extension_of(job), "png") == 0) {
        /* Never the name of the art itself. */
        snprintf(name + strlen(name), 8, job->kind == JOB_EXPORT ? "-mask" : "-view");
    }
    return path_safe_name(name, extension_of(job));
}

void file_job_start(Editor *editor, JobKind kind) {
    FileJob *job = &editor->job;
    if (kind != JOB_PICTURE) {
        editor_come_to_rest(editor);
    }
    job->kind = kind;
    char *folder = starting_folder(editor);
    char *name = requests[kind].kind == REQUEST_SAVE_FILE ? suggested_name(editor) : NULL;
    set_request(job, requests[kind], path_join(folder, name ? name : ""));
    free(name);
    free(folder);
    editor->panels.dialog = DIALOG_WAITING;
}

char *file_job_target(const FileJob *job, const char *chosen) {
    bool is_bare = job->request.kind == REQUEST_SAVE_FILE && !strchr(path_name(chosen), '.') &&
                   system_stamp(chosen).kind != ENTRY_FOLDER;
    return is_bare ? allocate_format("%s.%s", chosen, extension_of(job)) : allocate_text(chosen);
}

bool editor_has_request(const Editor *editor) {
    const FileJob *job = &editor->job;
    return !job->is_taken && (job->request.kind == REQUEST_PICTURE || editor_awaits_files(editor));
}

Request editor_take_request(Editor *editor) {
    bool wanted = editor_has_request(editor);
    editor->job.is_taken = true;
    return wanted ? editor->job.request : (Request){0};
}

bool editor_awaits_files(const Editor *editor) {
    return editor->panels.dialog == DIALOG_WAITING;
}

void editor_browse(Editor *editor) {
    if (editor_awaits_files(editor)) {
        browser_open(editor);
        editor->needs_draw = true;
    }
}

static void export_primary(Editor *editor, const Sprite *sprite, const char *path) {
    const FileJob *job = &editor->job;
    const SpriteLook *look = scene_look(editor->scene, sprite->id);
    ExportOptions options = {.format = job->format,
                             .frame = sprite->frame,
                             .all_frames = !job->one_frame,
                             .tag = sprite->tag,
                             .collider = sprite->collider,
                             .name = sprite->name,
                             .tolerance = job->tolerance};
    export_format_of(path, &options.format);
    Failure failure;
    if (look->problem) {
        editor_complain(editor, look->problem);
    } else if (export_to_file(look->asset, &options, path, &failure)) {
        editor_say(editor, "Exported %s", path);
    } else {
        editor_complain(editor, failure.text);
    }
}

static bool is_document(const Editor *editor, const char *path) {
    return editor->document.path && input_is_same_file(editor->document.path, path);
}

bool editor_can_overwrite(const Editor *editor, const char *path, Failure *failure) {
    const Scene *scene = editor->scene;
    bool exists = input_exists(path);
    for (size_t i = 0; exists && i < scene_count(scene); i++) {
        const Asset *asset = scene_look(scene, scene_sprite_at(scene, i)->id)->asset;
        for (size_t j = 0; asset_file(asset, j); j++) {
            if (input_is_same_file(asset_file(asset, j), path)) {
                return FAIL(failure, path, "a sprite is made from this file; choose another name");
            }
        }
    }
    return !is_document(editor, path) ||
           FAIL(failure, path, "this is the scene's own file; choose another name");
}

/* A dialog asks before it replaces a file, but knows nothing of an extension that is added. */
static bool can_write(const Editor *editor, const char *chosen, const char *path,
                      Failure *failure) {
    if (strcmp(path, chosen) != 0 && input_exists(path)) {
        return FAIL(failure, path, "this file exists; choose it by its whole name to replace it");
    }
    /* A mask file that is open in the scene can be exported over. */
    return (editor->job.kind == JOB_SAVE && is_document(editor, path)) ||
           (editor->job.kind == JOB_EXPORT && path_has_extension(path, "hmk")) ||
           editor_can_overwrite(editor, path, failure);
}

static void finish_with(Editor *editor, const char *chosen) {
    FileJob *job = &editor->job;
    const Sprite *primary = editor_primary(editor);
    char *path = file_job_target(job, chosen);
    Failure failure;
    if (job->request.kind == REQUEST_SAVE_FILE && !can_write(editor, chosen, path, &failure)) {
        editor_complain(editor, failure.text);
        document_stay(editor);
    } else if (job->kind == JOB_SAVE) {
        document_save_to(editor, path);
    } else if (job->kind == JOB_PICTURE) {
        set_request(job, (Request){.kind = REQUEST_PICTURE}, allocate_text(path));
    } else if (job->kind == JOB_EXPORT && primary) {
        export_primary(editor, primary, path);
    } else if (primary) {
        Sprite sprite = *primary;
        sprite.recipe.mask_image = path;
        editor_change(editor, &sprite);
        history_record(&editor->history, editor->scene);
    }
    free(path);
}

void editor_chose(Editor *editor, const char *const *paths, size_t count) {
    FileJob *job = &editor->job;
    if (editor->panels.dialog != DIALOG_WAITING && editor->panels.dialog != DIALOG_BROWSER) {
        return;
    }
    editor->panels.dialog = DIALOG_NONE;
    editor->ui.typing.id = 0;
    editor->needs_draw = true;
    if (count == 0) {
        document_stay(editor);
        return;
    }
    char *first = path_absolute(paths[0]);
    free(job->folder);
    job->folder = path_folder(first);
    if (job->kind == JOB_OPEN) {
        editor_open(editor, paths, count, false);
    } else {
        finish_with(editor, first);
    }
    free(first);
}

void editor_picture_saved(Editor *editor, const Failure *failure) {
    if (failure) {
        editor_complain(editor, failure->text);
    } else {
        editor_say(editor, "Saved %s", editor->job.path);
    }
}
