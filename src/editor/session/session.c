#include "editor/session/session.h"

#include "scene/scene_file.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>

void session_free(Session *session) {
    path_list_free(&session->to_open);
    file_job_free(&session->job);
    browser_free(&session->browser);
    recovery_free(&session->recovery);
    stage_free(&session->stage);
}

void session_open(Session *session, const char *const *paths, size_t count, bool dropped) {
    session_stay(session);
    size_t scene_at = 0;
    while (scene_at < count && !is_scene_file(paths[scene_at])) {
        scene_at++;
    }
    if (scene_at == count) {
        stage_rest(&session->stage);
        stage_add_files(&session->stage, paths, count, dropped);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        path_list_add(&session->to_open, paths[i == 0 ? scene_at : i - (i <= scene_at)]);
    }
    session_leave(session, LEAVE_TO_FILES);
}

/* Going from one demo to the next loses no work, unless the user's own files are in it. */
static bool is_only_touring(const Session *session) {
    const Document *document = &session->stage.document;
    bool touring = document->demo && session->leaving == LEAVE_TO_FILES &&
                   is_builtin(session->to_open.paths[0]);
    for (size_t i = 0; touring && i < scene_count(document->scene); i++) {
        touring = is_builtin(scene_sprite_at(document->scene, i)->path);
    }
    return touring;
}

void session_leave(Session *session, LeaveReason reason) {
    stage_rest(&session->stage);
    session->leaving = reason;
    if (history_is_unsaved(&session->stage.document.history) && !is_only_touring(session)) {
        session->prompt = PROMPT_UNSAVED;
    } else {
        session_go_on(session);
    }
}

static void open_scene(Stage *stage, const PathList *list) {
    Failure failure;
    Scene *scene = scene_load(list->paths[0], &stage->document.host, &failure);
    if (!scene) {
        document_complain(&stage->document, failure.text);
        return;
    }
    stage_load(stage, scene, list->paths[0]);
    stage_add_files(stage, (const char *const *)list->paths + 1, list->count - 1, false);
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
        recovery_forget(&session->recovery);
        session->has_quit = true;
    } else if (session->leaving == LEAVE_TO_NEW) {
        stage_load(stage, scene_create(&stage->document.host), NULL);
    } else if (session->leaving == LEAVE_TO_FILES) {
        open_scene(stage, &session->to_open);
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

static void save_to(Session *session, const char *path) {
    stage_rest(&session->stage);
    if (document_save(&session->stage.document, path)) {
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
    } else if (job->kind == JOB_SAVE) {
        save_to(session, path);
    } else {
        file_job_finish(job, document, path);
    }
    session_stay(session);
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
    free(session->job.folder);
    session->job.folder = path_folder(first);
    if (session->job.kind == JOB_OPEN) {
        session_open(session, paths, count, false);
    } else {
        finish_job(session, first);
    }
    free(first);
}
