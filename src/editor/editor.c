/* The editor's life: it hands input, time and frames to the session and the panels. */
#include "editor/editor.h"

#include "assets/image/input_file.h"
#include "editor/document/batch.h"
#include "editor/panels/panels.h"
#include "editor/session/polling.h"
#include "editor/stage/view.h"
#include "editor/tools/canvas.h"
#include "support/allocate.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SLICE_SECONDS 0.008

struct Editor {
    Session session;
    Panels panels;
    Polling polling;
    bool needs_draw;
};

extern const BuiltinFile demo_files[];
extern const size_t demo_files_count;

void editor_register_demos(void) {
    builtin_register(demo_files, demo_files_count);
}

/* After any change, brings all that follows from it up to date, in the one order that works. */
static void follow(Editor *editor) {
    panels_follow(&editor->panels);
    stage_follow(&editor->session.stage);
    editor->needs_draw = true;
}

Editor *editor_create(UiFont font) {
    editor_register_demos();
    Editor *editor = allocate(1, sizeof *editor);
    Stage *stage = &editor->session.stage;
    stage_init(stage);
    editor->panels = (Panels){&editor->session,
                              stage,
                              &stage->document,
                              &stage->probes,
                              .ui = {.font = font, .scale = 1},
                              .size = {1280, 800},
                              .shown = true,
                              .is_open = {[SECTION_SWARM] = true,
                                          [SECTION_LAYERS] = true,
                                          [SECTION_MASK] = true,
                                          [SECTION_FRAMES] = true,
                                          [SECTION_HITBOXES] = true}};
    follow(editor);
    return editor;
}

void editor_destroy(Editor *editor) {
    if (editor) {
        session_free(&editor->session);
        free(editor);
    }
}

StoreHost *editor_host(Editor *editor) {
    return &editor->session.stage.document.host;
}

void editor_lend_threads(Editor *editor, hmk_parallel_for parallel_for, void *user, int count) {
    editor->session.stage.probes.swarm.threads = (SwarmThreads){parallel_for, user, count};
}

Panels *editor_panels(Editor *editor) {
    return &editor->panels;
}

void editor_adopt(Editor *editor, Scene *scene, const Opening *opening) {
    session_adopt(&editor->session, scene, opening);
    follow(editor);
}

void editor_open(Editor *editor, const char *const *paths, size_t count, bool dropped) {
    panels_dismiss(&editor->panels);
    session_open(&editor->session, paths, count, dropped);
    follow(editor);
}

void editor_report_failures(Editor *editor, size_t count, const Failure *first) {
    document_report_failures(&editor->session.stage.document, count, first);
    follow(editor);
}

bool editor_can_overwrite(const Editor *editor, const char *path, Failure *failure) {
    return can_overwrite(&editor->session.stage.document, path, failure);
}

void editor_keep_recovery(Editor *editor, const char *folder) {
    recovery_start(&editor->session.recovery, folder);
    stage_refit(&editor->session.stage);
    follow(editor);
}

void editor_keep_recent(Editor *editor, const char *folder) {
    recent_start(&editor->session.recent, folder);
}

const char *editor_last_open(const Editor *editor) {
    const Recent *recent = &editor->session.recent;
    return recent->resumes ? recent->paths.paths[0] : NULL;
}

void editor_poll_soon(Editor *editor) {
    editor->polling = (Polling){0};
}

void editor_rescue(Editor *editor) {
    Session *session = &editor->session;
    stage_rest(&session->stage);
    recent_note(&session->recent, &session->stage);
    session->recovery.next_write = session->stage.now;
    recovery_tick(&session->recovery, &session->stage.document, session->stage.now);
}

void editor_resize(Editor *editor, int width, int height, double scale) {
    Viewport *viewport = &editor->session.stage.viewport;
    UiPoint middle = camera_to_world(&viewport->camera, ui_rect_middle(viewport->rect));
    editor->panels.size = (UiPoint){ui_max(width, 1), ui_max(height, 1)};
    editor->panels.ui.scale = ui_clamp(scale, 0.5, 8);
    stage_refit(&editor->session.stage);
    follow(editor);
    if (!viewport->fitted) {
        camera_place(&viewport->camera, middle, ui_rect_middle(viewport->rect));
    }
}

static bool is_between_edits(const Editor *editor) {
    return canvas_is_between_edits(&editor->session.stage.canvas) && !editor->panels.ui.held;
}

/* Runs the action, if any, and records the changes so far if they make a whole edit. */
static bool finish_step(Editor *editor, const Action *action) {
    Document *document = &editor->session.stage.document;
    if (!editor->panels.ui.held && !editor->session.stage.canvas.gesture.tool) {
        batch_work(document, INFINITY);
    }
    bool ran = action && action_run(&editor->session, action);
    uint64_t revision = document->history.revision;
    if (is_between_edits(editor)) {
        history_record(&document->history, document->scene);
    }
    /* A note that was on show may no longer be true. */
    Message *message = &document->message;
    if (document->history.revision != revision && !message->is_error && message->until != 0) {
        message->text[0] = '\0';
    }
    follow(editor);
    return ran;
}

static void press_key(Panels *panels, Canvas *canvas, const InputEvent *event) {
    if (!panels->ui.held) {
        panels->queued =
            canvas_input(canvas, event) ? panels->queued : action_for_key(panels->session, event);
    } else if (event->key == KEY_ESCAPE && !canvas->tool->rehearses) {
        batch_cancel(panels->document);
        panels->ui.held = 0;
    }
}

void editor_input(Editor *editor, const InputEvent *event) {
    Panels *panels = &editor->panels;
    Stage *stage = &editor->session.stage;
    bool was_modal = panels_are_modal(panels);
    ui_begin(&panels->ui, panels->size, stage->now, event, NULL);
    panels_describe(panels);
    bool taken = was_modal || panels->ui.event.kind == INPUT_NONE;
    ui_end(&panels->ui);
    follow(editor);
    if (panels->ui.typing.id && panels->ui.typing.is_new) {
        /* Tab's next field takes its text, and comes into view, before any frame. */
        ui_begin(&panels->ui, panels->size, stage->now, NULL, NULL);
        panels_describe(panels);
        ui_end(&panels->ui);
    }
    if (event->kind == INPUT_KEY_DOWN) {
        if (!taken) {
            press_key(panels, &stage->canvas, event);
        }
    } else if (!taken || (event->kind != INPUT_PRESS && event->kind != INPUT_WHEEL)) {
        /* The view follows the pointer, and lets go of keys, whoever has them. */
        canvas_input(&stage->canvas, event);
    }
    const Action *queued = panels->queued;
    panels->queued = NULL;
    finish_step(editor, queued);
}

bool editor_run(Editor *editor, const char *action) {
    panels_dismiss(&editor->panels);
    canvas_end_gesture(&editor->session.stage.canvas);
    follow(editor);
    return finish_step(editor, action_named(action));
}

void editor_switch(Editor *editor, const char *action, bool on) {
    const Action *found = action_named(action);
    if (found && action_is_on(&editor->session, found) != on) {
        editor_run(editor, action);
    }
}

static bool can_review(const Editor *editor) {
    return is_between_edits(editor) && !editor->session.stage.canvas.tool->rehearses;
}

/* When a tooltip is due, or INFINITY. */
static double tip_time(const Ui *ui) {
    return ui_wait(ui) >= 0 ? ui->now + ui_wait(ui) : INFINITY;
}

void editor_tick(Editor *editor, double now) {
    Stage *stage = &editor->session.stage;
    Document *document = &stage->document;
    stage->now = now;
    bool changed = message_age(&document->message, !editor->needs_draw, now);
    changed |= now >= tip_time(&editor->panels.ui);
    changed |= polling_tick(&editor->polling, &editor->session, is_between_edits(editor));
    changed |= is_between_edits(editor) && !recovery_tick(&editor->session.recovery, document, now);
    changed |= !panels_are_modal(&editor->panels) && canvas_tick(&stage->canvas, now);
    changed |= !editor->panels.ui.held && stage_end_reveal(stage);
    changed |= batch_work(document, SLICE_SECONDS);
    changed |= stage_follow(stage);
    swarm_tick(&stage->probes.swarm, now);
    changed |= probes_work(&stage->probes, document->scene, SLICE_SECONDS);
    changed |= can_review(editor) && review_work(&editor->session.review, document, SLICE_SECONDS);
    editor->needs_draw |= changed || swarm_is_moving(&stage->probes.swarm);
}

double editor_wait(const Editor *editor) {
    const Stage *stage = &editor->session.stage;
    if (editor->needs_draw || stage->document.batch.left || swarm_is_moving(&stage->probes.swarm) ||
        probes_have_work(&stage->probes) ||
        (can_review(editor) && review_has_work(&editor->session.review, &stage->document))) {
        return 0;
    }
    double due = ui_min(editor->polling.next_time, tip_time(&editor->panels.ui));
    if (stage->reveal_until != 0 && !editor->panels.ui.held) {
        due = ui_min(due, stage->reveal_until);
    }
    if (stage->playback.playing) {
        due = ui_min(due, stage->playback.next_change);
    }
    if (!panels_are_modal(&editor->panels)) {
        due = ui_min(due, canvas_next_tick(&stage->canvas));
    }
    return ui_max(0, due - stage->now);
}

void editor_settle(Editor *editor) {
    Stage *stage = &editor->session.stage;
    follow(editor);
    probes_work(&stage->probes, stage->document.scene, INFINITY);
    if (editor->panels.shown) {
        review_work(&editor->session.review, &stage->document, INFINITY);
    }
}

bool editor_needs_draw(const Editor *editor) {
    return editor->needs_draw;
}

static void draw_view(Stage *stage, Panels *panels, DrawList *list) {
    Ui *ui = &panels->ui;
    stage_survey(stage);
    draw_begin(list, panels->size.x, panels->size.y);
    ui_begin(ui, panels->size, stage->now, NULL, list);
    if (ui->observe) {
        ui->observe(ui->observer, "view", stage->viewport.rect);
        ui->observe(ui->observer, "origin",
                    camera_rect(&stage->viewport.camera, (UiRect){0, 0, 1, 1}));
    }
    ui_set_clip(ui, panels_view(panels));
    view_draw(stage, ui);
    ui_set_clip(ui, ui->window);
}

void editor_draw(Editor *editor, DrawList *list) {
    follow(editor);
    draw_view(&editor->session.stage, &editor->panels, list);
    panels_describe(&editor->panels);
    ui_end(&editor->panels.ui);
    editor->needs_draw = false;
}

UiRect editor_draw_view(Editor *editor, DrawList *list) {
    Ui before = editor->panels.ui;
    editor->panels.ui.has_pointer = false;
    follow(editor);
    draw_view(&editor->session.stage, &editor->panels, list);
    editor->panels.ui = before;
    return editor->session.stage.viewport.rect;
}

void editor_drew_in(Editor *editor, double seconds) {
    swarm_note_time(&editor->session.stage.probes.swarm.draw_seconds, seconds);
}

int64_t editor_total(Editor *editor) {
    Stage *stage = &editor->session.stage;
    return scene_overlaps(stage->document.scene).total + stage->probes.swarm.total;
}

void editor_title(Editor *editor, char *out, size_t size) {
    snprintf(out, size, "%s - %" PRId64 " px overlap - hitmask",
             document_name(&editor->session.stage.document).text, editor_total(editor));
}

UiRect editor_typing_place(const Editor *editor) {
    const UiTyping *typing = &editor->panels.ui.typing;
    return typing->id ? typing->place : (UiRect){0};
}

bool editor_has_quit(const Editor *editor) {
    return editor->session.has_quit;
}

void editor_observe(Editor *editor, UiObserver *observe, void *user) {
    editor->panels.ui.observe = observe;
    editor->panels.ui.observer = user;
}

bool editor_has_request(const Editor *editor) {
    const FileJob *job = &editor->session.job;
    return !job->is_taken && (job->request.kind == REQUEST_PICTURE || editor_awaits_files(editor));
}

Request editor_take_request(Editor *editor) {
    bool wanted = editor_has_request(editor);
    editor->session.job.is_taken = true;
    return wanted ? editor->session.job.request : (Request){0};
}

bool editor_awaits_files(const Editor *editor) {
    return editor->session.prompt == PROMPT_WAITING;
}

void editor_chose(Editor *editor, const char *const *paths, size_t count) {
    session_chose(&editor->session, paths, count);
    follow(editor);
}

void editor_browse(Editor *editor) {
    session_browse(&editor->session);
    follow(editor);
}

void editor_picture_saved(Editor *editor, const Notes *notes, const Failure *failure) {
    if (failure) {
        document_complain(&editor->session.stage.document, failure->text);
    } else {
        document_tell(&editor->session.stage.document,
                      ui_line("Saved %s", editor->session.job.path).text, notes);
    }
    follow(editor);
}

void editor_show_panels(Editor *editor, bool shown) {
    editor->panels.shown = editor->session.stage.view.shown[SHOW_SELECTION] = shown;
    stage_refit(&editor->session.stage);
    follow(editor);
}

bool editor_select(Editor *editor, const char *name) {
    Document *document = &editor->session.stage.document;
    const Sprite *sprite = name ? scene_find(document->scene, name) : NULL;
    if (sprite) {
        selection_add(&document->selection, sprite->id);
    } else if (!name) {
        selection_clear(&document->selection);
    }
    follow(editor);
    return sprite || !name;
}

void editor_look(Editor *editor, double zoom, const hmk_vec *center) {
    UiPoint middle = center ? (UiPoint){center->x, center->y} : (UiPoint){0, 0};
    editor->session.stage.framing =
        (Framing){.fit = true, .zoom = zoom, .has_center = center != NULL, .center = middle};
    follow(editor);
}
