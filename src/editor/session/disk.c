#include "editor/session/disk.h"

#include "scene/file/opening.h"
#include "scene/file/scene_file.h"
#include "scene/folders/followed.h"
#include "scene/folders/scene_export.h"

static void list_selected(const Document *document, PathList *names) {
    for (size_t i = 0; i < document->selection.count; i++) {
        path_list_add(names, scene_sprite(document->scene, document->selection.ids[i])->name);
    }
}

static void select_named(Document *document, const PathList *names) {
    selection_clear(&document->selection);
    for (size_t i = 0; i < names->count; i++) {
        const Sprite *sprite = scene_find(document->scene, names->paths[i]);
        if (sprite) {
            selection_add(&document->selection, sprite->id);
        }
    }
}

bool session_reload(Session *session) {
    Stage *stage = &session->stage;
    Document *document = &stage->document;
    session->prompt = PROMPT_NONE;
    Opening opening = {0};
    Failure failure;
    Scene *scene = scene_complete(
        opening_read(&opening, document->path, NULL, NULL, &document->host, &failure), &failure);
    if (scene) {
        PathList selected = {0};
        StartTool mode = stage->canvas.tool->rehearses ? START_MOVE : stage->canvas.mode;
        list_selected(document, &selected);
        stage_load(stage, scene, opening.path);
        stage_set_mode(stage, mode);
        stage->framing = (Framing){0};
        select_named(document, &selected);
        path_list_free(&selected);
        document->history.saved = opening.was_merged ? HISTORY_NEVER_SAVED : 0;
        document_tell(document, ui_line("Reloaded %s", path_name(opening.path)).text,
                      &opening.notes);
        document_after_search(document);
    } else {
        document_complain(
            document,
            ui_line("The scene has changed, and cannot be reloaded: %s", failure.text).text);
    }
    opening_free(&opening);
    return scene != NULL;
}

void session_overrule(Session *session) {
    session->prompt = PROMPT_NONE;
    session->stage.document.disk.is_overruled = true;
    session->stage.document.history.saved = HISTORY_NEVER_SAVED;
}

bool session_poll_scene(Session *session) {
    Document *document = &session->stage.document;
    if (!document_look_at_disk(document)) {
        return false;
    }
    if (!document->disk.latest.text[0]) {
        document_complain(document, "The scene's file has gone. Save writes it again");
    } else if (document_is_outdated(document) && history_is_unsaved(&document->history)) {
        session->prompt = PROMPT_OUTDATED;
    } else if (document_is_outdated(document)) {
        session_reload(session);
    }
    return true;
}

bool session_catch_up(Session *session) {
    Document *document = &session->stage.document;
    stage_rest(&session->stage);
    document_look_at_disk(document);
    if (!document_is_outdated(document) || document->disk.is_overruled ||
        (!history_is_unsaved(&document->history) && session_reload(session))) {
        return true;
    }
    session->prompt = PROMPT_OUTDATED;
    return false;
}

bool session_update_files(Session *session) {
    Document *document = &session->stage.document;
    if (session->prompt != PROMPT_FILES ||
        session->rehearsed == scene_search_count(document->scene)) {
        return false;
    }
    session->rehearsed = scene_search_count(document->scene);
    SceneExport job = {scene_rehearsal_target(document->scene),
                       .progress = document->host.progress};
    ExportResult result = scene_export(document->scene, &job);
    export_result_free(&result);
    return true;
}

void session_show_files(Session *session) {
    const Scene *scene = session->stage.document.scene;
    stage_rest(&session->stage);
    document_catch_up_with_art(&session->stage.document);
    review_again(&session->review);
    session->prompt = PROMPT_FILES;
    session->rehearsed = 0;
    session_update_files(session);
    /* It opens on what is most likely to be wanted: what is wrong, or else what is left out. */
    const Inventory *inventory = scene_inventory(scene);
    session->files_page = ROLE_SPRITE;
    for (size_t i = 0; i < inventory->count; i++) {
        session->files_page = (int)ui_max(session->files_page, inventory->files[i].role);
    }
    session->files_page = scene_folder_problem(scene) ? FOLDERS_PAGE : session->files_page;
}
