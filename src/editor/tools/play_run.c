#include "editor/tools/play_run.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"

#include <math.h>
#include <string.h>

/* In pixels and steps. */
#define KICK 2.0 /* times the player's speed */
#define KICK_RISE 6.0
#define DIAGONAL 0.70703125
#define CRUSH_STEPS 90

void run_start(PlayRun *run, Document *document) {
    *run = (PlayRun){.figure.next_change = INFINITY};
    level_start(&run->level, document->scene);
}

void run_end(PlayRun *run, Document *document) {
    if (run->level.scene) {
        figure_release(&run->figure, document);
    }
    level_free(&run->level);
    *run = (PlayRun){0};
}

bool run_is_current(const PlayRun *run, const Document *document) {
    return run->level.world && run->revision == scene_revision(document->scene) &&
           run->steered == selection_primary(&document->selection);
}

static void catch_up(PlayRun *run, Document *document) {
    SpriteId primary = selection_primary(&document->selection);
    if (primary != run->steered) {
        figure_release(&run->figure, document);
        run->steered = primary;
        run->mover = (hmk_mover){0};
        run->rise = 0;
    }
    level_build(&run->level, primary);
    if (run->level.player) {
        figure_cast(&run->figure, &run->level);
    }
}

hmk_move_mode play_move_mode(const SceneSettings *settings) {
    bool needs_floor = settings->gravity && settings->move_mode == HMK_MOVE_GLIDE;
    return needs_floor ? HMK_MOVE_SLIDE : settings->move_mode;
}

static hmk_move_options move_options(const SceneSettings *settings, int32_t corner_nudge) {
    hmk_move_mode mode = play_move_mode(settings);
    bool is_exact = mode == HMK_MOVE_SNAP || mode == HMK_MOVE_CANCEL;
    return (hmk_move_options){.mode = mode,
                              .edges = settings->edges,
                              .step_up = 4,
                              .ground_snap = settings->gravity ? 6 : 0,
                              .max_slope_degrees = 60,
                              .corner_nudge = is_exact ? 0 : corner_nudge};
}

static hmk_vecf wanted_move(PlayRun *run, Steering steering, const SceneSettings *settings) {
    hmk_vec way = steering.way;
    Pace pace = pace_of(settings);
    if (!settings->gravity) {
        bool is_even = settings->move_mode == HMK_MOVE_GLIDE && way.x && way.y;
        double speed = pace.speed * (is_even ? DIAGONAL : 1);
        run->rise = 0;
        return (hmk_vecf){speed * way.x, speed * way.y};
    }
    if (run->mover.on_floor || run->mover.on_ceiling) {
        run->rise = run->mover.on_floor && steering.jumps ? pace.jump : 0;
    }
    run->rise = ui_max(run->rise - pace.gravity, -pace.fastest_fall);
    return (hmk_vecf){pace.speed * way.x, run->rise};
}

static hmk_world_hit feel(PlayRun *run, Side side, hmk_vec way) {
    hmk_world_hit hit = hmk_world_cast(run->level.world, run->level.player->body, way, NULL);
    const Sprite *sprite = level_sprite(&run->level, hit.body);
    run->touches[side] = (Touch){true, sprite ? sprite->id : 0, hit.sweep.pixel, hit.sweep.normal};
    return hit;
}

static bool is_ball(const Level *level, hmk_body body) {
    const Sprite *sprite = level_sprite(level, body);
    return sprite && sprite->role.bounce > 0;
}

static void kick(PlayRun *run, hmk_world_hit hit, const SceneSettings *settings) {
    if (is_ball(&run->level, hit.body)) {
        Piece *piece = hmk_world_user(run->level.world, hit.body);
        double speed = pace_of(settings).speed * KICK;
        hmk_vecf away = {-hit.sweep.normal.x * speed, -hit.sweep.normal.y * speed};
        piece->ball.velocity = (hmk_vecf){away.x, settings->gravity ? KICK_RISE : away.y};
    }
}

/* Finds what the last move was stopped by. A ball that was walked into flies off. */
static void feel_around(PlayRun *run, Steering steering, const hmk_move_options *options) {
    if (run->mover.on_floor) {
        feel(run, SIDE_FLOOR, (hmk_vec){0, -1});
    }
    if (run->mover.on_ceiling) {
        feel(run, SIDE_CEILING, (hmk_vec){0, 1});
    }
    if (run->mover.on_wall) {
        /* A glide can end a pixel clear of a slanted wall. */
        hmk_vec way = options->mode == HMK_MOVE_GLIDE
                          ? (hmk_vec){3 * steering.way.x, 3 * steering.way.y}
                          : (hmk_vec){steering.way.x, 0};
        hmk_world_hit hit = feel(run, SIDE_WALL, way);
        run->touches[SIDE_WALL].is_touching =
            hit.body || !ui_rect_is_empty(world_rect(options->edges, way));
        kick(run, hit, scene_settings(run->level.scene));
    }
}

static void start_again(PlayRun *run) {
    run->mover = (hmk_mover){0};
    run->rise = 0;
    level_place(&run->level, run->level.player, run->level.player->home);
}

static Gait gait_of(const PlayRun *run, Steering steering, bool falls) {
    if (falls && (run->rise > 0 || !run->mover.on_floor) && !run->mover.stuck) {
        return run->rise > 0 ? GAIT_JUMP : GAIT_FALL;
    }
    return steering.way.x || (steering.way.y && !falls) ? GAIT_WALK : GAIT_IDLE;
}

/* The frame is chosen before the move, so that what is drawn afterwards is what has moved. Returns
 * whether the player was idle, and still is. */
static bool move_player(PlayRun *run, Document *document, Steering steering,
                        hmk_move_options options, double now) {
    Level *level = &run->level;
    const SceneSettings *settings = scene_settings(level->scene);
    options.drop_through = settings->gravity && steering.way.y < 0;
    options.pushes = LAYER_CRATES;
    hmk_vecf by = wanted_move(run, steering, settings);
    Gait gait = gait_of(run, steering, settings->gravity);
    if (steering.way.x) {
        figure_face(&run->figure, level, steering.way.x < 0, &options);
    }
    figure_animate(&run->figure, level, document, gait, now, &options);
    /* A small ball is a slope that could be walked up, but it is there to be kicked. */
    hmk_vec ahead = {steering.way.x * (int32_t)ceil(pace_of(settings).speed), 0};
    if (options.mode == HMK_MOVE_SLIDE &&
        is_ball(level, hmk_world_cast(level->world, level->player->body, ahead, NULL).body)) {
        options.mode = HMK_MOVE_SNAP;
    }
    hmk_world_move(level->world, level->player->body, &run->mover, by, 0, &options);
    level_place(level, level->player, run->mover.at);
    level_follow_crates(level);
    feel_around(run, steering, &options);
    if (settings->gravity && run->mover.at.y < level->abyss) {
        start_again(run);
    }
    return gait == GAIT_IDLE && gait_of(run, steering, settings->gravity) == GAIT_IDLE;
}

static void crush(PlayRun *run, Document *document, const Sprite *crusher) {
    const Sprite *player = document_primary(document);
    run->crushed_at = ui_rect_middle(sprite_outline(document->scene, player));
    run->crushed_steps = CRUSH_STEPS;
    document_say(
        document,
        ui_line("%s was crushed by %s, and starts again", player->name, crusher->name).text);
    start_again(run);
}

void run_step(PlayRun *run, Document *document, Steering steering, double now) {
    if (!run_is_current(run, document)) {
        catch_up(run, document);
    }
    const SceneSettings *settings = scene_settings(document->scene);
    const Sprite *player = run->level.player ? document_primary(document) : NULL;
    hmk_vec from = player ? player->at : (hmk_vec){0, 0};
    hmk_move_options options = move_options(settings, steering.corner_nudge);
    LevelStep others = level_step(&run->level, &options);
    run->crushed_steps -= run->crushed_steps > 0;
    run->is_resting = !others.is_moving && run->crushed_steps == 0;
    run->moved = (hmk_vec){0, 0};
    memset(run->touches, 0, sizeof run->touches);
    if (player) {
        if (others.crusher) {
            crush(run, document, others.crusher);
        }
        bool is_idle = move_player(run, document, steering, options, now);
        run->moved = world_position((double)player->at.x - from.x, (double)player->at.y - from.y);
        run->is_resting &= is_idle && !run->moved.x && !run->moved.y;
    }
    run->revision = scene_revision(document->scene);
}
