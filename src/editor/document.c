#include "editor/editor_state.h"

#include "assets/image/input_file.h"
#include "assets/lint/advice.h"
#include "editor/sprite_query.h"
#include "scene/scene_file.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void forget_paths(Document *document) {
    while (document->path_count) {
        free(document->paths[--document->path_count]);
    }
    free((void *)document->paths);
    document->paths = NULL;
}

void document_free(Document *document) {
    forget_paths(document);
    free(document->path);
    free(document->demo);
    *document = (Document){0};
}

void document_name(const Editor *editor, char *out, size_t size) {
    const char *title = scene_settings(editor->scene)->title;
    const char *path = editor->document.path ? editor->document.path : editor->document.demo;
    char *stem = path ? path_stem(is_builtin(path) ? path + strlen(BUILTIN_PREFIX) : path) : NULL;
    text_to_line(out, size, title ? title : stem ? stem : "untitled");
    free(stem);
}

static void set_path(Document *document, const char *path) {
    char *absolute = path && !is_builtin(path) ? path_absolute(path) : NULL;
    free(document->demo);
    document->demo = absolute ? NULL : allocate_text(path);
    free(document->path);
    document->path = absolute;
}

/* Says what is odd about a sprite's file or mask. Returns whether anything is. */
static bool remark_on(Editor *editor, const Sprite *sprite) {
    Asset *asset = scene_look(editor->scene, sprite->id)->asset;
    const char *note = asset_note(asset);
    Advice advice = asset_advice(asset, sprite->frame);
    if (note) {
        editor_say(editor, "%s", note);
    } else if (advice.kind != ADVICE_NONE && sprite->collider == COLLIDER_PIXELS) {
        editor_say(editor, "%s: %s.%s", sprite->name, advice.text,
                   advice.fix_label[0] ? " Its inspector has a fix." : "");
    } else {
        return false;
    }
    return true;
}

/* The first thing wrong with the sprites from `first` on, or else a remark on the frontmost. */
static void report_on_sprites(Editor *editor, size_t first) {
    const Scene *scene = editor->scene;
    for (size_t i = first; i < scene_count(scene); i++) {
        const char *problem = scene_look(scene, scene_sprite_at(scene, i)->id)->problem;
        if (problem) {
            editor_complain(editor, problem);
            return;
        }
    }
    size_t left = scene_count(scene);
    while (left > first && !remark_on(editor, scene_sprite_at(scene, left - 1))) {
        left--;
    }
}

void editor_adopt(Editor *editor, Scene *scene, const char *path) {
    if (editor->scene) {
        editor_come_to_rest(editor);
    }
    swarm_free(&editor->swarm);
    timeline_free(&editor->timeline);
    collision_map_free(&editor->map);
    history_clear(&editor->history);
    set_path(&editor->document, path);
    editor->document.opened++;
    scene_destroy(editor->scene);
    editor->scene = scene;
    scene_edit_destroy(scene_take_edit(scene));

    const SceneSettings *settings = scene_settings(scene);
    selection_only(&editor->selection, settings->selected);
    selection_prune(&editor->selection, scene);
    editor->pair = (Pair){0};
    editor->message.text[0] = '\0';
    editor->panels.verdict.stamp = 0;
    editor->panels.revealed = 0;
    editor->canvas.has_row = false;
    editor->panels.hint_closed = false;
    editor->panels.list.offset = 0;
    editor->canvas.tool = START_MOVE;
    canvas_set_tool(editor, settings->tool);
    report_on_sprites(editor, 0);
    /* A whole swarm is too small to show its overlaps. */
    editor_look(editor, settings->swarm > 0 ? ceil(editor->ui.scale) : 0, NULL);
}

/* How far to move dropped sprites: to the pointer, or else to the view's middle. */
static UiPoint landing_shift(const Editor *editor, UiRect added) {
    UiRect view = editor_view_rect(editor);
    bool inside = editor->ui.has_pointer && ui_rect_has(view, editor->canvas.pointer);
    UiPoint target =
        camera_to_world(&editor->camera, inside ? editor->canvas.pointer : ui_rect_middle(view));
    UiPoint middle = ui_rect_middle(added);
    return (UiPoint){round(target.x - middle.x), round(target.y - middle.y)};
}

static void place_added(Editor *editor, size_t first, bool dropped) {
    Scene *scene = editor->scene;
    size_t count = scene_count(scene);
    editor_lay_out(scene, first);
    UiPoint shift = dropped && first > 0
                        ? landing_shift(editor, sprites_extent(scene, first, count))
                        : (UiPoint){0, 0};
    selection_clear(&editor->selection);
    for (size_t i = first; i < count; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        scene_move(scene, sprite->id,
                   world_position(sprite->at.x + shift.x, sprite->at.y + shift.y));
    }
    selection_add(&editor->selection, scene_sprite_at(scene, count - 1)->id);

    UiRect added = camera_rect(&editor->camera, sprites_extent(scene, first, count));
    UiRect seen = ui_rect_meet(added, editor_view_rect(editor));
    editor->fitted = false;
    if (!dropped || first == 0 || seen.w < added.w || seen.h < added.h) {
        editor_fit(editor);
    }
}

void editor_report_failures(Editor *editor, size_t count, const Failure *first) {
    Failure several;
    if (count > 1) {
        failure_set(&several, NULL, "%zu files did not open. The first: %s", count, first->text);
    }
    if (count) {
        editor_complain(editor, count > 1 ? several.text : first->text);
    }
}

static void add_files(Editor *editor, const char *const *paths, size_t count, bool dropped) {
    size_t first = scene_count(editor->scene);
    size_t failed = 0;
    Failure failure;
    for (size_t i = 0; i < count; i++) {
        Sprite sprite = sprite_of_file(paths[i]);
        failed += !scene_add(editor->scene, &sprite, failed ? NULL : &failure);
    }
    if (failed < count) {
        place_added(editor, first, dropped);
        report_on_sprites(editor, first);
        history_record(&editor->history, editor->scene);
    }
    editor_report_failures(editor, failed, &failure);
}

/* The scene comes first among the paths, and the rest are added to it. */
static void open_scene(Editor *editor) {
    const Document *document = &editor->document;
    Failure failure;
    Scene *scene = scene_load(document->paths[0], &editor->host, &failure);
    if (!scene) {
        editor_complain(editor, failure.text);
        return;
    }
    editor_adopt(editor, scene, document->paths[0]);
    add_files(editor, (const char *const *)document->paths + 1, document->path_count - 1, false);
}

void editor_open(Editor *editor, const char *const *paths, size_t count, bool dropped) {
    editor->needs_draw = true;
    panels_dismiss(editor);
    size_t scene_at = 0;
    while (scene_at < count && !is_scene_file(paths[scene_at])) {
        scene_at++;
    }
    if (scene_at == count) {
        editor_come_to_rest(editor);
        add_files(editor, paths, count, dropped);
        return;
    }
    Document *document = &editor->document;
    document->paths = allocate(count, sizeof(char *));
    document->path_count = count;
    for (size_t i = 0; i < count; i++) {
        document->paths[i] = allocate_text(paths[i == 0 ? scene_at : i - (i <= scene_at)]);
    }
    document_leave(editor, LEAVE_TO_FILES);
}

/* Going from one demo to the next loses no work, unless the user's own files are in it. */
static bool is_only_touring(const Editor *editor) {
    const Document *document = &editor->document;
    bool touring =
        document->demo && document->leaving == LEAVE_TO_FILES && is_builtin(document->paths[0]);
    for (size_t i = 0; touring && i < scene_count(editor->scene); i++) {
        touring = is_builtin(scene_sprite_at(editor->scene, i)->path);
    }
    return touring;
}

void document_leave(Editor *editor, LeaveReason reason) {
    editor_come_to_rest(editor);
    editor->document.leaving = reason;
    if (history_is_unsaved(&editor->history) && !is_only_touring(editor)) {
        editor->panels.dialog = DIALOG_UNSAVED;
    } else {
        document_go_on(editor);
    }
}

void document_go_on(Editor *editor) {
    switch (editor->document.leaving) {
    case LEAVE_TO_QUIT:
        recovery_forget(&editor->recovery);
        editor->has_quit = true;
        break;
    case LEAVE_TO_NEW:
        editor_adopt(editor, scene_create(&editor->host), NULL);
        break;
    case LEAVE_TO_FILES:
        open_scene(editor);
        break;
    case LEAVE_TO_RECOVERY:
        recovery_restore(editor);
        break;
    case LEAVE_NOTHING:
        break;
    }
    document_stay(editor);
}

void document_stay(Editor *editor) {
    editor->document.leaving = LEAVE_NOTHING;
    forget_paths(&editor->document);
}

void document_save_to(Editor *editor, const char *path) {
    editor_come_to_rest(editor);
    if (editor->document.demo) {
        /* From here on it is the user's scene, and goes by its file's name. */
        SceneSettings settings = *scene_settings(editor->scene);
        settings.title = NULL;
        scene_set_settings(editor->scene, &settings);
    }
    Failure failure;
    if (!scene_save(editor->scene, path, &failure)) {
        scene_cancel_edit(editor->scene);
        editor_complain(editor, failure.text);
        document_stay(editor);
        return;
    }
    history_record(&editor->history, editor->scene);
    editor->history.saved = editor->history.done;
    recovery_forget(&editor->recovery);
    set_path(&editor->document, path);
    editor_say(editor, "Saved %s", editor->document.path);
    document_go_on(editor);
}
