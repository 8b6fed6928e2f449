#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "scene/scene_edit.h"
#include "scene/scene_overlaps.h"

/* In pixels and steps. Eighths add up exactly, so a run is the same on every machine. */
#define GRAVITY 0.375
#define JUMP 7.5
#define FASTEST_FALL 12.0
#define MAX_STEPS_A_TICK 8

/* By place, so that they lie together on any layout. Key i is bit i, and means the way i % 4. */
static const int steering[] = {KEY_LEFT, KEY_RIGHT, KEY_DOWN, KEY_UP,   'A',
                               'D',      'S',       'W',      KEY_SPACE};

enum {
    GO_LEFT = 0x11,
    GO_RIGHT = 0x22,
    GO_DOWN = 0x44,
    GO_UP = 0x88,
    GO_JUMP = GO_UP | 0x100
};

void play_start(Editor *editor) {
    size_t count = scene_count(editor->scene);
    if (!editor_primary(editor) && count) {
        selection_only(&editor->selection, scene_sprite_at(editor->scene, count - 1)->id);
    }
    editor->play = (Play){.speed = editor->play.speed,
                          .abyss = sprites_extent(editor->scene, 0, count).y - 600,
                          .next_step = editor->now + PLAY_STEP};
}

void play_stop(Editor *editor) {
    /* How to play is a choice that outlasts the run. */
    SceneSettings settings = *scene_settings(editor->scene);
    scene_cancel_edit(editor->scene);
    scene_set_settings(editor->scene, &settings);
    selection_prune(&editor->selection, editor->scene);
    editor->play.held = 0;
    editor->canvas.tool = START_MOVE;
}

bool play_key(Editor *editor, const InputEvent *event) {
    Play *play = &editor->play;
    for (unsigned i = 0; i < sizeof steering / sizeof steering[0]; i++) {
        if (steering[i] != event->place) {
            continue;
        }
        if (event->kind == INPUT_KEY_UP) {
            play->held &= ~(1U << i);
        } else if (!(event->modifiers & WITH_CTRL)) {
            play->held |= 1U << i;
            play->tapped |= 1U << i;
            return true;
        }
    }
    return false;
}

bool play_is_active(const Editor *editor) {
    const Play *play = &editor->play;
    const Sprite *sprite = editor_primary(editor);
    if (editor->canvas.tool != START_PLAY || !sprite || sprite->hidden ||
        editor->canvas.gesture == GESTURE_DRAG) {
        return false;
    }
    return !play->is_resting || play->held || play->tapped || sprite->id != play->steered ||
           play->rested_at != scene_revision(editor->scene);
}

static hmk_vecf wanted_move(Play *play, unsigned keys, bool gravity) {
    hmk_vecf by = {play->speed * (!!(keys & GO_RIGHT) - !!(keys & GO_LEFT)),
                   play->speed * (!!(keys & GO_UP) - !!(keys & GO_DOWN))};
    if (!gravity) {
        play->rise = 0;
        return by;
    }
    if (play->mover.on_floor || play->mover.on_ceiling) {
        play->rise = play->mover.on_floor && (keys & GO_JUMP) ? JUMP : 0;
    }
    play->rise = ui_max(play->rise - GRAVITY, -FASTEST_FALL);
    by.y = play->rise;
    return by;
}

static void step(Editor *editor) {
    Play *play = &editor->play;
    const Sprite *sprite = editor_primary(editor);
    const SceneSettings *settings = scene_settings(editor->scene);
    if (sprite->id != play->steered) {
        play->steered = sprite->id;
        play->home = sprite->at;
        play->mover = (hmk_mover){0};
        play->rise = 0;
    }
    unsigned keys = play->held | play->tapped;
    play->tapped = 0;
    hmk_vec from = sprite->at;
    hmk_move_options options = {.mode = settings->move_mode,
                                .edges = settings->edges,
                                .step_up = 4,
                                .ground_snap = settings->gravity ? 6 : 0,
                                .max_slope_degrees = 60};
    scene_move_against(editor->scene, sprite->id, &play->mover,
                       wanted_move(play, keys, settings->gravity), &options);
    if (settings->gravity && sprite->at.y < play->abyss) {
        scene_move(editor->scene, sprite->id, play->home);
        play->rise = 0;
    }
    play->is_resting = sprite->at.x == from.x && sprite->at.y == from.y &&
                       (!settings->gravity || play->mover.on_floor || play->mover.stuck);
    play->rested_at = scene_revision(editor->scene);
}

/* Pans just enough to keep the steered sprite's middle in sight. */
static void keep_in_view(Editor *editor) {
    UiRect view = ui_inset(editor_view_rect(editor), 8, 8);
    UiPoint middle = camera_point(
        &editor->camera, ui_rect_middle(sprite_outline(editor->scene, editor_primary(editor))));
    camera_pan(&editor->camera, (UiPoint){ui_clamp(middle.x, view.x, view.x + view.w) - middle.x,
                                          ui_clamp(middle.y, view.y, view.y + view.h) - middle.y});
}

void play_tick(Editor *editor) {
    Play *play = &editor->play;
    /* Time spent at rest is not made up for, and neither is a long stall. */
    double overdue = play->is_resting ? 0 : MAX_STEPS_A_TICK * PLAY_STEP;
    play->next_step = ui_max(play->next_step, editor->now - overdue);
    while (play->next_step <= editor->now && play_is_active(editor)) {
        step(editor);
        if (!play->is_resting && editor->canvas.gesture == GESTURE_NONE) {
            keep_in_view(editor);
        }
        play->next_step += PLAY_STEP;
        editor->needs_draw = true;
    }
}
