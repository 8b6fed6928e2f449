#include "editor/session/session.h"

#include "editor/document/sprite_query.h"
#include "editor/session/disk.h"
#include "scene/file/scene_file.h"
#include "scene/file/scene_finder.h"
#include "scene/folders/following.h"
#include "scene/folders/scene_export.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <math.h>
#include <stdlib.h>

#define MOST_TO_FIT 200
#define SPRITES_ACROSS 12

static void export_report_free(ExportReport *report) {
    free(report->summary);
    export_result_free(&report->result);
    *report = (ExportReport){0};
}

void session_free(Session *session) {
    path_list_free(&session->to_open);
    file_job_free(&session->job);
    browser_free(&session->browser);
    recovery_free(&session->recovery);
    recent_free(&session->recent);
    review_free(&session->review);
    listing_free(&session->listing);
    export_plan_free(&session->plan);
    shape_preview_free(&session->preview);
    export_report_free(&session->report);
    stage_free(&session->stage);
}

/* All of a large folder would be too small to see, so it is shown from its top left. */
static void frame_large_folder(Stage *stage) {
    const Scene *scene = stage->document.scene;
    size_t count = scene_count(scene);
    UiRect all = sprites_extent(scene, 0, count);
    if (!scene_follows_folders(scene) || count <= MOST_TO_FIT || ui_rect_is_empty(all)) {
        return;
    }
    UiRect view = stage->viewport.rect;
    double zoom = view.w / (SPRITES_ACROSS * sqrt(all.w * all.h / (double)count));
    zoom = ui_clamp(exp2(round(log2(zoom))), MIN_ZOOM, MAX_ZOOM);
    UiPoint center = {all.x + 0.44 * view.w / zoom, all.y + all.h - 0.47 * view.h / zoom};
    stage->framing = (Framing){.fit = true, .zoom = zoom, .has_center = true, .center = center};
}

void session_adopt(Session *session, Scene *scene, const Opening *opening) {
    Stage *stage = &session->stage;
    if (stage->document.path || scene_follows_folders(stage->document.scene)) {
        recent_note(&session->recent, stage);
    }
    stage_load(stage, scene, opening ? opening->path : NULL);
    frame_large_folder(stage);
    recent_restore(&session->recent, stage);
    recent_note(&session->recent, stage);
    if (opening && opening->was_merged) {
        stage->document.history.saved = HISTORY_NEVER_SAVED;
    }
    Notes notes = {0};
    for (size_t i = 0; opening && i < opening->notes.count; i++) {
        notes_add_line(&notes, opening->notes.lines[i]);
    }
    scene_take_news(scene, &notes);
    inventory_add_notes(scene_inventory(scene), &notes);
    if (notes.count > 0) {
        document_tell(&stage->document, "", &notes);
    }
    notes_free(&notes);
}

static void follow_folder(Stage *stage, const char *folder) {
    Document *document = &stage->document;
    SpriteId last = scene_last_id(document->scene);
    Failure failure;
    if (!scene_follow(document->scene, folder, &failure)) {
        document_complain(document, failure.text);
        return;
    }
    history_record(&document->history, document->scene);
    size_t added = scene_last_id(document->scene) - last;
    document_say(document, ui_line("Added %s from %s",
                                   ui_counted((int64_t)added, "sprite", "sprites").text, folder)
                               .text);
    document_after_search(document);
    stage->framing.find = added ? last + 1 : 0;
}

static void add_paths(Stage *stage, const char *const *paths, size_t count, bool dropped) {
    PathList files = {0};
    for (size_t i = 0; i < count; i++) {
        if (system_is_folder(paths[i])) {
            follow_folder(stage, paths[i]);
        } else {
            path_list_add(&files, paths[i]);
        }
    }
    stage_add_files(stage, (const char *const *)files.paths, files.count, dropped);
    path_list_free(&files);
}

/* The place of the first that passes, or `count`. */
static size_t find_path(const char *const *paths, size_t count, bool (*test)(const char *)) {
    size_t at = 0;
    while (at < count && !test(paths[at])) {
        at++;
    }
    return at;
}

void session_open(Session *session, const char *const *paths, size_t count, bool dropped) {
    session_stay(session);
    size_t scene_at = find_path(paths, count, is_scene_file);
    if (scene_at == count && !(dropped && scene_follows_folders(session->stage.document.scene))) {
        scene_at = find_path(paths, count, system_is_folder);
    }
    if (scene_at == count) {
        stage_rest(&session->stage);
        add_paths(&session->stage, paths, count, dropped);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        path_list_add(&session->to_open, paths[i == 0 ? scene_at : i - (i <= scene_at)]);
    }
    session_leave(session, LEAVE_TO_FILES);
}

/* Going from one demo to the next loses no work, unless the user's own files are in it. */
static bool is_only_touring(const Session *session) {
    return session->leaving == LEAVE_TO_FILES && is_builtin(session->to_open.paths[0]) &&
           document_is_only_demo(&session->stage.document);
}

void session_leave(Session *session, LeaveReason reason) {
    stage_rest(&session->stage);
    session->leaving = reason;
    if (document_is_unsaved(&session->stage.document) && !is_only_touring(session)) {
        session->prompt = PROMPT_UNSAVED;
    } else {
        session_go_on(session);
    }
}

static void open_scene(Session *session, const PathList *list) {
    Document *document = &session->stage.document;
    Opening opening = {0};
    Failure failure;
    Scene *scene = scene_complete(
        opening_read(&opening, list->paths[0], NULL, NULL, &document->host, &failure), &failure);
    if (scene) {
        session_adopt(session, scene, &opening);
        add_paths(&session->stage, (const char *const *)list->paths + 1, list->count - 1, false);
    } else {
        document_complain(document, failure.text);
    }
    opening_free(&opening);
}

static void restore(Stage *stage, Recovery *recovery) {
    Failure failure;
    Scene *scene = recovery_load(recovery, &stage->document.host, &failure);
    if (!scene) {
        document_complain(&stage->document, failure.text);
        return;
    }
    stage_load(stage, scene, recovery->offered_for);
    stage->document.history.saved = HISTORY_NEVER_SAVED;
    stage->document.disk = (DiskState){.base = recovery->offered_base};
    document_look_at_disk(&stage->document);
    if (document_is_outdated(&stage->document)) {
        document_complain(&stage->document,
                          "The scene's file has changed since this work was done. Saving will keep "
                          "that version beside it, as a .bak file");
    }
    stage_rest(stage);
    /* The old copy goes only once the work is safe in a new one. */
    if (recovery_write(recovery, &stage->document, stage->now)) {
        recovery_discard(recovery);
    }
    stage_fit(stage);
}

void session_go_on(Session *session) {
    Stage *stage = &session->stage;
    if (session->leaving == LEAVE_TO_QUIT) {
        recent_note(&session->recent, stage);
        recovery_forget(&session->recovery);
        session->has_quit = true;
    } else if (session->leaving == LEAVE_TO_NEW) {
        session_adopt(session, scene_create(&stage->document.host), NULL);
    } else if (session->leaving == LEAVE_TO_FILES) {
        open_scene(session, &session->to_open);
    } else if (session->leaving == LEAVE_TO_RECOVERY && session->recovery.offered) {
        restore(stage, &session->recovery);
    }
    session_stay(session);
}

void session_stay(Session *session) {
    session->prompt = PROMPT_NONE;
    session->leaving = LEAVE_NOTHING;
    path_list_free(&session->to_open);
}

static void warn_if_not_found(Document *document) {
    const SceneSettings *settings = scene_settings(document->scene);
    Notes notes = {0};
    FoundScene found = find_scene_of(settings->folders[0], settings->excludes, &notes);
    if (!found.path && notes.count == 0 && system_is_folder(settings->folders[0])) {
        notes_add(&notes, NULL,
                  "it is too far from its folder to be found from there, so give "
                  "commands the scene and not the folder");
    }
    if (notes.count > 0) {
        document_tell(document, ui_line("Saved %s", path_name(document->path)).text, &notes);
    }
    notes_free(&notes);
    found_scene_free(&found);
}

static void save_to(Session *session, const char *path) {
    Document *document = &session->stage.document;
    bool is_new = !text_equal(document->path, path);
    stage_rest(&session->stage);
    if (document_save(document, path)) {
        if (is_new && scene_follows_folders(document->scene)) {
            warn_if_not_found(document);
        }
        review_again(&session->review);
        recent_note(&session->recent, &session->stage);
        recovery_forget(&session->recovery);
        session_go_on(session);
    }
    session_stay(session);
}

void session_save(Session *session) {
    char *path = allocate_text(session->stage.document.path);
    if (path) {
        save_to(session, path);
    } else {
        session_ask_for_file(session, JOB_SAVE);
    }
    free(path);
}

void session_offer_export(Session *session) {
    if (!session_catch_up(session)) {
        return;
    }
    const Document *document = &session->stage.document;
    const ExportTarget *last = &scene_settings(document->scene)->target;
    FileJob *job = &session->job;
    bool takes_all = scene_follows_folders(document->scene) || !document_primary(document);
    job->scope = takes_all ? SCOPE_FILES : SCOPE_SPRITE;
    job->frames = FRAMES_ALL;
    job->wants_format_2 = job->is_static = false;
    shape_preview_free(&session->preview);
    if (last->path) {
        job->scope = last->is_folder ? SCOPE_FILES : SCOPE_PACK;
        job->format = last->format;
        job->tolerance = last->tolerance;
        job->max_points = last->max_points;
    }
    session->prompt = PROMPT_EXPORT;
}

/* A folder that was opened before its scene came, as by a pull, has none of that tuning. */
static void note_unused_scene(const Document *document, Notes *notes) {
    const char *folder = document->path ? NULL : scene_settings(document->scene)->folders[0];
    FoundScene found = folder
                           ? find_scene_of(folder, scene_settings(document->scene)->excludes, notes)
                           : (FoundScene){0};
    if (found.path) {
        notes_add(notes, found.path,
                  "its tuning was not used, since that scene is not the open one");
    }
    found_scene_free(&found);
}

/* An export can be repeated without the dialog, which would have told of turned sprites. */
static char *summarise(const Document *document, ExportTarget target, const ExportResult *result) {
    UiLine transforms = transformed_in_words(count_transformed(document->scene));
    char *done = export_summary(&target, result);
    char *summary = allocate_format("%s%s%s", done, *transforms.text ? "; " : "", transforms.text);
    free(done);
    return summary;
}

static void export_all(Session *session, ExportTarget target) {
    Document *document = &session->stage.document;
    Scene *scene = document->scene;
    Failure failure;
    if (!scene_spares_art(scene, target.format, target.path, &failure)) {
        document_complain(document, failure.text);
        return;
    }
    SceneSettings settings = *scene_settings(scene);
    settings.target = target;
    scene_set_settings(scene, &settings);
    history_record(&document->history, scene);
    ExportReport *report = &session->report;
    export_report_free(report);
    report->result =
        scene_export(scene, &(SceneExport){target, .progress = document->host.progress});
    report->summary = summarise(document, target, &report->result);
    note_unused_scene(document, &report->result.notes);
    if (report->result.problem_count + report->result.notes.count == 0) {
        document_say(document, report->summary);
    } else {
        session->prompt = PROMPT_EXPORT_REPORT;
    }
}

/* A scene or art that was saved a moment ago must not go out as it was. */
static bool prepare_export(Session *session) {
    session_stay(session);
    review_again(&session->review);
    return session_catch_up(session) && document_catch_up_with_art(&session->stage.document);
}

void session_export_all(Session *session, ExportTarget target) {
    /* The path may be the scene's own, which a reload takes away. */
    char *path = allocate_text(target.path);
    target.path = path;
    if (prepare_export(session)) {
        export_all(session, target);
    }
    free(path);
}

void session_export_again(Session *session) {
    if (!prepare_export(session)) {
        return;
    }
    ExportTarget target = scene_settings(session->stage.document.scene)->target;
    if (target.path) {
        export_all(session, target);
    } else {
        session_offer_export(session);
        session->job.scope = SCOPE_FILES;
    }
}

void session_ask_for_file(Session *session, JobKind kind) {
    if (kind != JOB_PICTURE) {
        stage_rest(&session->stage);
    }
    file_job_ask(&session->job, kind, &session->stage.document);
    session->prompt = PROMPT_WAITING;
}

void session_browse(Session *session) {
    if (session->prompt == PROMPT_WAITING) {
        browser_open(&session->browser, &session->job);
        session->prompt = PROMPT_BROWSER;
    }
}

static void finish_job(Session *session, const char *chosen) {
    FileJob *job = &session->job;
    Document *document = &session->stage.document;
    char *path = file_job_target(job, chosen);
    Failure failure;
    if (job->request.kind == REQUEST_SAVE_FILE &&
        !file_job_can_write(job, document, chosen, path, &failure)) {
        document_complain(document, failure.text);
    } else if (job->kind == JOB_FOLLOW) {
        follow_folder(&session->stage, path);
    } else if (job->kind == JOB_SAVE) {
        save_to(session, path);
    } else if (job->kind == JOB_EXPORT_FILES || job->kind == JOB_EXPORT_PACK) {
        session_export_all(session, file_job_export_target(job, path));
    } else if (job->kind != JOB_EXPORT || prepare_export(session)) {
        file_job_finish(job, document, path);
    }
    if (session->prompt != PROMPT_EXPORT_REPORT && session->prompt != PROMPT_OUTDATED) {
        session_stay(session);
    }
    free(path);
}

void session_chose(Session *session, const char *const *paths, size_t count) {
    if (session->prompt != PROMPT_WAITING && session->prompt != PROMPT_BROWSER) {
        return;
    }
    if (count == 0) {
        session_stay(session);
        return;
    }
    char *first = path_absolute(paths[0]);
    file_job_note_folder(&session->job, first);
    if (session->job.kind == JOB_OPEN || session->job.kind == JOB_OPEN_FOLDER) {
        session_open(session, paths, count, false);
    } else {
        finish_job(session, first);
    }
    free(first);
}
