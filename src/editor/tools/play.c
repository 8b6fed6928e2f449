/* Steering the selected sprite at a fixed time step, and digging. Leaving restores the scene. */
#include "editor/tools/tool.h"

#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"

#include <math.h>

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

static void enter(Canvas *canvas, double now) {
    Document *document = canvas->document;
    size_t count = scene_count(document->scene);
    if (!document_primary(document) && count) {
        selection_only(&document->selection, scene_sprite_at(document->scene, count - 1)->id);
    }
    canvas->play = (Play){.speed = canvas->play.speed,
                          .dig_radius = canvas->play.dig_radius,
                          .abyss = sprites_extent(document->scene, 0, count).y - 600,
                          .next_step = now + PLAY_STEP};
}

static void leave(Canvas *canvas) {
    Document *document = canvas->document;
    /* How to play is a choice that outlasts the run. */
    SceneSettings settings = *scene_settings(document->scene);
    scene_cancel_edit(document->scene);
    scene_set_settings(document->scene, &settings);
    selection_prune(&document->selection, document->scene);
}

/* Shapes cannot be dug, so a press takes hold of them, as it does of the steered sprite. */
static Press press(Canvas *canvas, const InputEvent *event) {
    (void)event;
    const Sprite *sprite = sprite_picked(canvas->document->scene, canvas->gesture.last_pixel);
    if (sprite &&
        (sprite == document_primary(canvas->document) || sprite->collider != COLLIDER_PIXELS)) {
        return tool_grab(canvas, sprite);
    }
    canvas->gesture.is_stroke = true;
    return PRESS_HELD;
}

static void drag(Canvas *canvas) {
    Stroke stroke;
    if (canvas->gesture.held.id) {
        tool_carry(canvas);
    } else if (tool_stroke(canvas, canvas->play.dig_radius, !canvas->gesture.is_reversed,
                           &stroke)) {
        brush_dig(canvas->document, stroke);
    }
}

static void cancel(Canvas *canvas) {
    scene_move(canvas->document->scene, canvas->gesture.held.id, canvas->gesture.held.at);
}

static bool key(Canvas *canvas, const InputEvent *event) {
    Play *play = &canvas->play;
    play->held = event->kind == INPUT_BLUR ? 0 : play->held;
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

static double next_tick(const Canvas *canvas) {
    const Play *play = &canvas->play;
    const Sprite *sprite = document_primary(canvas->document);
    if (!sprite || sprite->hidden || canvas->gesture.held.id) {
        return INFINITY;
    }
    bool is_still = play->is_resting && !play->held && !play->tapped &&
                    sprite->id == play->steered &&
                    play->rested_at == scene_revision(canvas->document->scene);
    return is_still ? INFINITY : play->next_step;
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

static void step(Play *play, Scene *scene, const Sprite *sprite) {
    const SceneSettings *settings = scene_settings(scene);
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
    scene_move_against(scene, sprite->id, &play->mover, wanted_move(play, keys, settings->gravity),
                       &options);
    if (settings->gravity && sprite->at.y < play->abyss) {
        scene_move(scene, sprite->id, play->home);
        play->rise = 0;
    }
    play->is_resting = sprite->at.x == from.x && sprite->at.y == from.y &&
                       (!settings->gravity || play->mover.on_floor || play->mover.stuck);
    play->rested_at = scene_revision(scene);
}

/* Pans just enough to keep a point of the world in sight. */
static void keep_in_view(Viewport *viewport, UiPoint world) {
    UiRect view = ui_inset(viewport->rect, 8, 8);
    UiPoint at = camera_point(&viewport->camera, world);
    camera_pan(&viewport->camera, (UiPoint){ui_clamp(at.x, view.x, view.x + view.w) - at.x,
                                            ui_clamp(at.y, view.y, view.y + view.h) - at.y});
}

static bool tick(Canvas *canvas, double now) {
    Play *play = &canvas->play;
    Scene *scene = canvas->document->scene;
    const Sprite *sprite = document_primary(canvas->document);
    /* Time spent at rest is not made up for, and neither is a long stall. */
    double overdue = play->is_resting ? 0 : MAX_STEPS_A_TICK * PLAY_STEP;
    play->next_step = ui_max(play->next_step, now - overdue);
    bool stepped = next_tick(canvas) <= now;
    for (; next_tick(canvas) <= now; play->next_step += PLAY_STEP) {
        step(play, scene, sprite);
        if (!play->is_resting && !canvas->gesture.tool) {
            keep_in_view(canvas->viewport, ui_rect_middle(sprite_outline(scene, sprite)));
        }
    }
    return stepped;
}

static void draw(const Canvas *canvas, const Painter *painter) {
    if (brush_can_dig(canvas->document)) {
        tool_draw_reach(canvas, painter, canvas->play.dig_radius);
    }
}

static const char *hint(const Canvas *canvas) {
    return brush_can_dig(canvas->document) ? "Arrows or WASD steer · drag digs, right drag fills"
                                           : "Arrows or WASD steer · Esc leaves";
}

const Tool play_tool = {.rehearses = true,
                        .enter = enter,
                        .leave = leave,
                        .press = press,
                        .drag = drag,
                        .release = tool_drop,
                        .cancel = cancel,
                        .key = key,
                        .tick = tick,
                        .next_tick = next_tick,
                        .draw = draw,
                        .hint = hint};
