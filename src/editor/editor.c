/* The editor's life: input, time and frames. */
#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "scene/scene_overlaps.h"
#include "support/allocate.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define POLL_SECONDS 0.3
#define SLICE_SECONDS 0.008
#define NOTE_SECONDS 10.0
#define ERROR_SECONDS 20.0

Editor *editor_create(UiFont font) {
    editor_register_demos();
    Editor *editor = allocate(1, sizeof *editor);
    editor->ui.font = font;
    editor->ui.scale = 1;
    editor->size = (UiPoint){1280, 800};
    editor->panels.shown = true;
    editor->view = view_defaults();
    editor->canvas.brush_radius = 4;
    editor->canvas.dig_radius = 30;
    editor->play.speed = 3;
    editor_adopt(editor, scene_create(&editor->host), NULL);
    return editor;
}

StoreHost *editor_host(Editor *editor) {
    return &editor->host;
}

void editor_destroy(Editor *editor) {
    if (!editor) {
        return;
    }
    swarm_free(&editor->swarm);
    timeline_free(&editor->timeline);
    collision_map_free(&editor->map);
    history_clear(&editor->history);
    selection_free(&editor->selection);
    browser_free(&editor->browser);
    file_job_free(&editor->job);
    recovery_free(&editor->recovery);
    document_free(&editor->document);
    scene_destroy(editor->scene);
    free(editor);
}

static void show_message(Editor *editor, const char *text, bool is_error) {
    text_to_line(editor->message.text, sizeof editor->message.text, text);
    editor->message.is_error = is_error;
    editor->message.until = 0;
    editor->needs_draw = true;
}

void editor_say(Editor *editor, const char *format, ...) {
    char text[sizeof editor->message.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    show_message(editor, text, false);
}

void editor_complain(Editor *editor, const char *text) {
    show_message(editor, text, true);
}

const Sprite *editor_primary(const Editor *editor) {
    return scene_sprite(editor->scene, selection_primary(&editor->selection));
}

bool editor_change(Editor *editor, const Sprite *sprite) {
    Failure failure;
    bool changed = scene_set(editor->scene, sprite, &failure);
    if (!changed) {
        editor_complain(editor, failure.text);
    }
    return changed;
}

void editor_come_to_rest(Editor *editor) {
    canvas_end_gesture(editor);
    editor->canvas.picking_key = false;
    timeline_show_home(editor);
    editor->timeline.is_playing = false;
    if (editor->canvas.tool == START_PLAY) {
        play_stop(editor);
    }
    history_record(&editor->history, editor->scene);
}

/* Whether the changes so far make a whole edit. */
static bool is_between_edits(const Editor *editor) {
    const Canvas *canvas = &editor->canvas;
    return canvas->gesture == GESTURE_NONE && !canvas->nudging && canvas->tool != START_PLAY &&
           !editor->ui.held;
}

static void record_if_whole(Editor *editor) {
    if (!is_between_edits(editor)) {
        return;
    }
    uint64_t revision = editor->history.revision;
    timeline_show_home(editor);
    history_record(&editor->history, editor->scene);
    timeline_tick(editor);
    /* A note that was on show may no longer be true. */
    Message *message = &editor->message;
    if (editor->history.revision != revision && !message->is_error && message->until != 0) {
        message->text[0] = '\0';
    }
}

UiRect editor_view_rect(const Editor *editor) {
    return ui_to_pixels(&editor->ui, panels_layout(editor).view);
}

void editor_fit(Editor *editor) {
    UiRect all = sprites_extent(editor->scene, 0, scene_count(editor->scene));
    all = ui_rect_join(all, world_rect(scene_settings(editor->scene)->edges, (hmk_vec){0, 0}));
    all = ui_rect_join(all, swarm_of(editor)->arena);
    all = ui_rect_join(all, collision_map_rect(editor));
    camera_fit(&editor->camera, all, editor_view_rect(editor));
    editor->fitted = true;
    editor->needs_draw = true;
}

void editor_resize(Editor *editor, int width, int height, double scale) {
    UiPoint middle = camera_to_world(&editor->camera, ui_rect_middle(editor_view_rect(editor)));
    editor->size = (UiPoint){ui_max(width, 1), ui_max(height, 1)};
    editor->ui.scale = ui_clamp(scale, 0.5, 8);
    editor->needs_draw = true;
    if (editor->fitted) {
        editor_fit(editor);
    } else {
        camera_place(&editor->camera, middle, ui_rect_middle(editor_view_rect(editor)));
    }
}

static void press_key(Editor *editor, const InputEvent *event) {
    if (editor->ui.held) {
        if (event->key == KEY_ESCAPE && editor->canvas.tool != START_PLAY) {
            scene_cancel_edit(editor->scene);
            editor->ui.held = 0;
        }
        return;
    }
    if (!canvas_input(editor, event) && editor->canvas.gesture == GESTURE_NONE) {
        editor->queued = action_for_key(event);
    }
}

void editor_input(Editor *editor, const InputEvent *event) {
    bool was_modal = panels_are_modal(editor);
    ui_begin(&editor->ui, editor->size, editor->now, event, NULL);
    panels_describe(editor);
    bool taken = editor->ui.event.kind == INPUT_NONE;
    ui_end(&editor->ui);
    if (event->kind != INPUT_KEY_DOWN) {
        /* The view follows the pointer, and lets go of keys, whoever has them. */
        InputEvent passed = *event;
        if ((taken || was_modal) && (event->kind == INPUT_PRESS || event->kind == INPUT_WHEEL)) {
            passed.kind = INPUT_NONE;
        }
        canvas_input(editor, &passed);
    } else if (!taken && !was_modal) {
        press_key(editor, event);
    }
    if (editor->queued) {
        const Action *action = editor->queued;
        editor->queued = NULL;
        action_run(editor, action);
    }
    record_if_whole(editor);
    editor->needs_draw = true;
}

bool editor_run(Editor *editor, const char *action) {
    const Action *found = action_named(action);
    panels_dismiss(editor);
    canvas_end_gesture(editor);
    bool ran = found && action_run(editor, found);
    record_if_whole(editor);
    return ran;
}

void editor_switch(Editor *editor, const char *action, bool on) {
    const Action *found = action_named(action);
    if (found && action_is_on(editor, found) != on) {
        editor_run(editor, action);
    }
}

static void poll_files(Editor *editor) {
    editor->next_poll = editor->now + POLL_SECONDS;
    PollResult result = scene_poll(editor->scene);
    if (result.failed || result.reloaded) {
        show_message(editor, result.message.text, result.failed > 0);
    }
}

/* Its time starts once it can be seen, however long the work behind it took. */
static void age_message(Editor *editor) {
    Message *message = &editor->message;
    if (message->text[0] && message->until == 0 && !editor->needs_draw) {
        message->until = editor->now + (message->is_error ? ERROR_SECONDS : NOTE_SECONDS);
    }
    if (message->text[0] && message->until != 0 && editor->now >= message->until) {
        message->text[0] = '\0';
        editor->needs_draw = true;
    }
}

void editor_tick(Editor *editor, double now) {
    double tip_wait = ui_wait(&editor->ui);
    editor->now = now;
    age_message(editor);
    editor->needs_draw |= tip_wait >= 0 && now >= editor->ui.now + tip_wait;
    if (now >= editor->next_poll) {
        poll_files(editor);
    }
    if (is_between_edits(editor) && recovery_is_due(editor)) {
        timeline_show_home(editor);
        recovery_tick(editor);
    }
    if (!panels_are_modal(editor)) {
        play_tick(editor);
    }
    swarm_tick(editor);
    timeline_tick(editor);
    timeline_work(editor, SLICE_SECONDS);
    collision_map_work(editor, SLICE_SECONDS);
}

double editor_wait(const Editor *editor) {
    if (editor->needs_draw || swarm_is_moving(&editor->swarm) || editor->timeline.left > 0 ||
        collision_map_is_unfinished(&editor->map)) {
        return 0;
    }
    double due = editor->next_poll;
    if (ui_wait(&editor->ui) >= 0) {
        due = ui_min(due, editor->ui.now + ui_wait(&editor->ui));
    }
    if (editor->timeline.is_playing) {
        due = ui_min(due, editor->timeline.next_change);
    }
    if (play_is_active(editor) && !panels_are_modal(editor)) {
        due = ui_min(due, editor->play.next_step);
    }
    return ui_max(0, due - editor->now);
}

void editor_settle(Editor *editor) {
    bool more = true;
    while (more) {
        more = timeline_work(editor, 1) || collision_map_work(editor, 1);
    }
}

bool editor_needs_draw(const Editor *editor) {
    return editor->needs_draw;
}

static void begin_frame(Editor *editor, DrawList *list) {
    draw_begin(list, editor->size.x, editor->size.y);
    ui_begin(&editor->ui, editor->size, editor->now, NULL, list);
    view_draw(editor);
}

void editor_draw(Editor *editor, DrawList *list) {
    begin_frame(editor, list);
    panels_describe(editor);
    ui_end(&editor->ui);
    editor->needs_draw = false;
}

UiRect editor_draw_view(Editor *editor, DrawList *list) {
    Ui before = editor->ui;
    editor->ui.has_pointer = false;
    begin_frame(editor, list);
    editor->ui = before;
    return editor_view_rect(editor);
}

void editor_drew_in(Editor *editor, double seconds) {
    swarm_note_time(&editor->swarm.draw_seconds, seconds);
}

int64_t editor_total(Editor *editor) {
    return scene_overlaps(editor->scene).total + swarm_of(editor)->total;
}

void editor_title(Editor *editor, char *out, size_t size) {
    char name[160];
    document_name(editor, name, sizeof name);
    snprintf(out, size, "%s - %" PRId64 " px overlap - hitmask", name, editor_total(editor));
}

bool editor_has_quit(const Editor *editor) {
    return editor->has_quit;
}

void editor_observe(Editor *editor, UiObserver *observe, void *user) {
    editor->ui.observe = observe;
    editor->ui.observer = user;
}

void editor_show_panels(Editor *editor, bool shown) {
    editor->panels.shown = shown;
    editor_resize(editor, (int)editor->size.x, (int)editor->size.y, editor->ui.scale);
}

bool editor_select(Editor *editor, const char *name) {
    const Sprite *sprite = name ? scene_find(editor->scene, name) : NULL;
    if (sprite) {
        selection_add(&editor->selection, sprite->id);
    } else if (!name) {
        selection_clear(&editor->selection);
    }
    editor->needs_draw = true;
    return sprite || !name;
}

void editor_look(Editor *editor, double zoom, const hmk_vec *center) {
    editor_fit(editor);
    UiPoint middle = ui_rect_middle(editor_view_rect(editor));
    if (zoom > 0) {
        camera_set_zoom(&editor->camera, zoom, middle);
    }
    if (center) {
        camera_place(&editor->camera, (UiPoint){center->x, center->y}, middle);
    }
    editor->fitted = zoom <= 0 && !center;
}
