/* Steering the selected sprite at a fixed time step, and digging. Leaving restores the scene. */
#include "editor/tools/tool.h"

#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"
#include "editor/tools/play_start.h"

#include <math.h>

#define MAX_STEPS_A_TICK 8

/* As parts of the view. */
#define ROOM_AHEAD 0.4
#define ROOM_ABOVE 0.25
#define CATCHING_UP 0.006 /* in a step */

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

/* Most levels are seen from the side, so a scene's first run turns gravity on. Later runs leave it
 * as the user set it. */
static void give_gravity(Play *play, Document *document) {
    SceneSettings settings = *scene_settings(document->scene);
    bool is_chosen = settings.gravity || settings.move_mode != HMK_MOVE_SNAP;
    if (!is_chosen && play->set_up_for != document->opened) {
        settings.gravity = true;
        settings.move_mode = HMK_MOVE_SLIDE;
        scene_set_settings(document->scene, &settings);
        document_say(document, "It falls and jumps. For a game seen from above, G turns that off");
    }
    play->set_up_for = document->opened;
}

/* A view of a whole level is too far off to play in. */
static void look_at_player(Canvas *canvas, UiRect player) {
    Viewport *viewport = canvas->viewport;
    if (!viewport_sees(viewport, player) || viewport_finds_small(viewport, player)) {
        canvas->play.camera_before = viewport->camera;
        double zoom = ceil(SMALL_SIDE * viewport->scale / ui_max(player.w, player.h));
        camera_set_zoom(&viewport->camera, ui_max(zoom, viewport->camera.zoom), (UiPoint){0, 0});
        camera_place(&viewport->camera, ui_rect_middle(player), ui_rect_middle(viewport->rect));
        viewport->fitted = false;
    }
}

/* A scene that opens in play has been laid out for that by its author. */
static void put_player_in_level(Canvas *canvas) {
    Scene *scene = canvas->document->scene;
    const Sprite *player = document_primary(canvas->document);
    const Sprite *level = player && scene_settings(scene)->tool != START_PLAY
                              ? start_find_level(scene, player)
                              : NULL;
    if (level) {
        give_gravity(&canvas->play, canvas->document);
        scene_move(scene, player->id, start_position(scene, player, level));
        look_at_player(canvas, sprite_outline(scene, player));
    }
}

static void enter(Canvas *canvas, double now) {
    Document *document = canvas->document;
    SpriteId player = start_choose_player(document);
    if (player != selection_primary(&document->selection)) {
        selection_only(&document->selection, player);
    }
    put_player_in_level(canvas);
    canvas->play.held = canvas->play.tapped = 0;
    canvas->play.next_step = now + PLAY_STEP;
    run_start(&canvas->play.run, document);
}

static void leave(Canvas *canvas) {
    Document *document = canvas->document;
    run_end(&canvas->play.run, document);
    /* How to play is a choice that outlasts the run. */
    SceneSettings settings = *scene_settings(document->scene);
    scene_cancel_edit(document->scene);
    scene_set_settings(document->scene, &settings);
    selection_prune(&document->selection, document->scene);
    if (canvas->play.camera_before.zoom > 0) {
        canvas->viewport->camera = canvas->play.camera_before;
        canvas->play.camera_before = (Camera){0};
    }
}

static bool is_digging(const Canvas *canvas) {
    return canvas->play.digs && brush_can_dig(canvas->document);
}

/* A press takes hold of the steered sprite, or of a shape, which cannot be dug. */
static Press press(Canvas *canvas, const InputEvent *event) {
    (void)event;
    const Sprite *sprite = tool_pick(canvas);
    if (sprite &&
        (sprite == document_primary(canvas->document) || sprite->collider != COLLIDER_PIXELS)) {
        return tool_grab(canvas, sprite);
    }
    canvas->gesture.is_stroke = true;
    return is_digging(canvas) ? PRESS_HELD : PRESS_USED;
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
    if (canvas->gesture.held.id || scene_count(canvas->document->scene) == 0) {
        return INFINITY;
    }
    bool is_still = play->run.is_resting && !play->held && !play->tapped &&
                    run_is_current(&play->run, canvas->document);
    if (is_still) {
        return play->run.level.player ? ui_max(play->run.figure.next_change, play->next_step)
                                      : INFINITY;
    }
    return play->next_step;
}

static Steering take_keys(Play *play) {
    unsigned keys = play->held | play->tapped;
    play->tapped = 0;
    return (Steering){
        .way = {!!(keys & GO_RIGHT) - !!(keys & GO_LEFT), !!(keys & GO_UP) - !!(keys & GO_DOWN)},
        .jumps = (keys & GO_JUMP) != 0,
        .corner_nudge = play->corner_nudge};
}

/* The pan that brings a point of the screen into a rectangle. */
static UiPoint pan_into(UiRect view, UiPoint at) {
    return (UiPoint){ui_clamp(at.x, view.x, view.x + view.w) - at.x,
                     ui_clamp(at.y, view.y, view.y + view.h) - at.y};
}

/* Pans a little faster than the player goes, until there is room ahead or the world's
 * edge shows. */
static void look_ahead(Viewport *viewport, const Scene *scene, const Sprite *sprite,
                       hmk_vec moved) {
    Camera *camera = &viewport->camera;
    UiRect view = viewport->rect;
    UiPoint middle = ui_rect_middle(sprite_outline(scene, sprite));
    UiPoint ahead = camera_point(camera, middle);
    ahead.x += ui_clamp(moved.x, -1, 1) * ROOM_AHEAD * view.w;
    ahead.y += ui_clamp(moved.y, -1, 1) * ROOM_ABOVE * view.h;
    UiRect edges = camera_rect(camera, world_rect(scene_settings(scene)->edges, (hmk_vec){0, 0}));
    if (!ui_rect_is_empty(edges)) {
        UiPoint back = pan_into(edges, ahead);
        ahead = (UiPoint){ahead.x + back.x, ahead.y + back.y};
    }
    UiPoint pan = pan_into(view, ahead);
    UiPoint most = {fabs(moved.x * camera->zoom) + CATCHING_UP * view.w,
                    fabs(moved.y * camera->zoom) + CATCHING_UP * view.h};
    camera_pan(camera,
               (UiPoint){ui_clamp(pan.x, -most.x, most.x), ui_clamp(pan.y, -most.y, most.y)});
    camera_pan(camera, pan_into(ui_inset(view, 8, 8), camera_point(camera, middle)));
}

static bool tick(Canvas *canvas, double now) {
    Play *play = &canvas->play;
    PlayRun *run = &play->run;
    /* Time spent at rest is not made up for, and neither is a long stall. */
    double overdue = run->is_resting ? 0 : MAX_STEPS_A_TICK * PLAY_STEP;
    play->next_step = ui_max(play->next_step, now - overdue);
    bool stepped = next_tick(canvas) <= now;
    for (; next_tick(canvas) <= now; play->next_step += PLAY_STEP) {
        run_step(run, canvas->document, take_keys(play), play->next_step);
        if ((run->moved.x || run->moved.y) && !canvas->gesture.tool) {
            look_ahead(canvas->viewport, canvas->document->scene,
                       document_primary(canvas->document), run->moved);
        }
    }
    return stepped;
}

/* The pixel that is touched, and the slant of the surface there. */
static void draw_touch(const Painter *painter, const Touch *touch) {
    UiPoint at =
        camera_point(painter->camera, (UiPoint){touch->pixel.x + 0.5, touch->pixel.y + 0.5});
    double unit = painter->unit;
    UiPoint along = {touch->normal.y * 14 * unit, -touch->normal.x * 14 * unit};
    draw_line(painter->list, (UiPoint){at.x - along.x, at.y - along.y},
              (UiPoint){at.x + along.x, at.y + along.y}, 2 * unit, COLOR_WHITE);
    draw_round(painter->list, ui_rect_around(at, 9 * unit, 9 * unit), 5 * unit, 0, COLOR_EDGE);
    draw_round(painter->list, ui_rect_around(at, 6 * unit, 6 * unit), 3 * unit, 0, COLOR_WHITE);
}

static void draw_word(const Painter *painter, UiPoint world, const char *word) {
    Ui *ui = painter->ui;
    UiPoint at = camera_point(painter->camera, world);
    UiRect label = ui_rect_around((UiPoint){round(at.x / ui->scale), round(at.y / ui->scale)},
                                  ceil(ui_text_width(ui, FONT_BOLD, word)) + 18, 24);
    ui_round(ui, label, label.h / 2, draw_with_alpha(COLOR_EDGE, 225));
    ui_text(ui, label, FONT_BOLD, ALIGN_CENTER, COLOR_WARNING, word);
}

static void draw(const Canvas *canvas, const Painter *painter) {
    const PlayRun *run = &canvas->play.run;
    for (int side = 0; side < SIDE_COUNT && !canvas->gesture.held.id; side++) {
        if (run->touches[side].sprite) {
            draw_touch(painter, &run->touches[side]);
        }
    }
    if (run->crushed_steps > 0) {
        draw_word(painter, run->crushed_at, "Crushed!");
    }
    if (is_digging(canvas)) {
        tool_draw_reach(canvas, painter, canvas->play.dig_radius);
    }
}

static const char *hint(const Canvas *canvas) {
    if (is_digging(canvas)) {
        return "Arrows or WASD steer · drag digs, right drag fills";
    }
    return scene_settings(canvas->document->scene)->gravity
               ? "Arrows or WASD walk · Space jumps · Down drops · Esc leaves"
               : "Arrows or WASD steer · drag the player to move it · Esc leaves";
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
