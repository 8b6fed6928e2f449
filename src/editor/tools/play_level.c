#include "editor/tools/play_level.h"

#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

#define ABYSS_DEPTH 600.0
#define BALL_FRICTION 0.125
#define ROLLING 0.984375 /* the part of its speed that a ball seen from above keeps in a step */
#define SLOWEST_ROLL 0.0625

bool sprite_travels(const Sprite *sprite) {
    return (sprite->role.travel.x || sprite->role.travel.y) && sprite->role.bounce == 0;
}

void level_start(Level *level, Scene *scene) {
    size_t count = scene_count(scene);
    *level = (Level){.scene = scene,
                     .pieces = allocate(count + 1, sizeof(Piece)),
                     .count = count,
                     .active = allocate(count + 1, sizeof(Piece *)),
                     .abyss = sprites_extent(scene, 0, count).y - ABYSS_DEPTH};
    for (size_t i = 0; i < count; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        level->pieces[i] = (Piece){.id = sprite->id,
                                   .home = sprite->at,
                                   .undug = asset_hold(scene_look(scene, sprite->id)->asset)};
    }
}

static void drop_world(Level *level) {
    hmk_world_destroy(level->world);
    level->world = NULL;
    level->player = NULL;
    level->active_count = 0;
    for (size_t i = 0; i < level->count; i++) {
        hmk_pose_destroy(level->pieces[i].pose);
        level->pieces[i].pose = NULL;
        level->pieces[i].body = 0;
    }
}

void level_free(Level *level) {
    drop_world(level);
    for (size_t i = 0; i < level->count; i++) {
        scene_show_turn(level->scene, level->pieces[i].id, 0);
        asset_release(level->pieces[i].undug);
    }
    free(level->pieces);
    free(level->active);
    *level = (Level){0};
}

static uint32_t layer_of(const Sprite *sprite, SpriteId player) {
    if (sprite->id == player) {
        return LAYER_PLAYER;
    }
    if (sprite->role.crate || sprite->role.bounce > 0) {
        return sprite->role.crate ? LAYER_CRATES : LAYER_BALLS;
    }
    return sprite->role.ledge ? LAYER_LEDGES : LAYER_SOLIDS;
}

/* How far it has turned after so many steps. */
static hmk_transform spun(const Level *level, const Sprite *sprite, int64_t steps) {
    double degrees = fmod(sprite->role.spin * (double)steps / PLAY_STEPS_A_SECOND, 360);
    return look_turn_by(scene_look(level->scene, sprite->id), degrees);
}

/* What spins has a pose of the mask that the scene turns, so both have the same pixels. */
static hmk_shape give_shape(Level *level, Piece *piece, const Sprite *sprite, bool spins) {
    const SpriteLook *look = scene_look(level->scene, sprite->id);
    hmk_transform turn = {0};
    if (spins) {
        turn = spun(level, sprite, level->steps);
        hmk_pose_create(look_unturned_pixels(look, sprite)->mask, &turn, &piece->pose);
    }
    scene_show_turn(level->scene, sprite->id, piece->pose ? turn.degrees : 0);
    return piece->pose ? hmk_pose_shape(piece->pose) : look->shape;
}

/* A body for each of its hitboxes that is a ledge. */
static void add_ledges(Level *level, Piece *piece, const Sprite *sprite) {
    const SpriteLook *look = scene_look(level->scene, sprite->id);
    for (size_t i = 0, count = asset_hitbox_count(look->asset); i < count; i++) {
        const char *name = asset_hitbox_info(look->asset, i).name;
        const BakedMask *pixels =
            role_has_ledge(&sprite->role, name)
                ? asset_mask(asset_for_hitbox(look->asset, name), look->frame, NULL)
                : NULL;
        if (pixels) {
            hmk_body_options ledge = {.shape = hmk_mask_shape(pixels->mask),
                                      .at = sprite->at,
                                      .layers = LAYER_LEDGES,
                                      .user = piece,
                                      .one_way = {0, 1}};
            hmk_world_add(level->world, &ledge, &(hmk_body){0});
        }
    }
}

void level_build(Level *level, SpriteId player) {
    drop_world(level);
    hmk_world_create(NULL, &level->world);
    for (Piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        const Sprite *sprite = scene_sprite(level->scene, piece->id);
        if (!sprite || sprite->hidden) {
            continue;
        }
        uint32_t layer = layer_of(sprite, player);
        bool spins = sprite->role.spin != 0 && layer != LAYER_PLAYER;
        hmk_body_options body = {.shape = give_shape(level, piece, sprite, spins),
                                 .at = sprite->at,
                                 .layers = layer,
                                 .user = piece,
                                 .one_way = {0, layer == LAYER_LEDGES}};
        if (hmk_world_add(level->world, &body, &piece->body) != HMK_OK) {
            continue;
        }
        if (layer == LAYER_PLAYER) {
            level->player = piece;
        } else if (layer & (LAYER_BALLS | LAYER_CRATES) || piece->pose || sprite_travels(sprite)) {
            level->active[level->active_count++] = piece;
        } else {
            add_ledges(level, piece, sprite);
        }
    }
}

const Sprite *level_sprite(const Level *level, hmk_body body) {
    const Piece *piece = hmk_world_user(level->world, body);
    return piece ? scene_sprite(level->scene, piece->id) : NULL;
}

/* The scene has the last word, since it keeps a sprite within MAX_POSITION. */
void level_place(Level *level, const Piece *piece, hmk_vec at) {
    scene_move(level->scene, piece->id, at);
    hmk_world_set_position(level->world, piece->body, scene_sprite(level->scene, piece->id)->at);
}

static void follow_body(Level *level, hmk_body body) {
    hmk_body_options now;
    if (hmk_world_get(level->world, body, &now) == HMK_OK) {
        level_place(level, now.user, now.at);
    }
}

static void bring_home(Level *level, Piece *piece) {
    piece->ball = (hmk_ball){0};
    piece->mover = (hmk_mover){0};
    piece->rise = 0;
    level_place(level, piece, piece->home);
}

/* How far it has come after so many steps. It slows at each end, which is time to step on. */
static hmk_vec travelled(const Role *role, int64_t steps) {
    double seconds = role->seconds > 0 ? role->seconds : USUAL_TRAVEL_SECONDS;
    int64_t way = llround(seconds * PLAY_STEPS_A_SECOND);
    int64_t out = way - llabs(steps % (2 * way) - way);
    double part = (double)(out * out * (3 * way - 2 * out)) / (double)(way * way * way);
    return world_position(role->travel.x * part, role->travel.y * part);
}

static hmk_push_result drive(Level *level, const Piece *solid, const Sprite *sprite,
                             const hmk_move_options *options) {
    const uint32_t movable = LAYER_PLAYER | LAYER_BALLS | LAYER_CRATES;
    hmk_vec from = travelled(&sprite->role, level->steps);
    hmk_vec to = travelled(&sprite->role, level->steps + 1);
    hmk_vec by = {to.x - from.x, to.y - from.y};
    hmk_push_result pushed = {0};
    if (!solid->pose) {
        hmk_world_push(level->world, solid->body, by, movable, options, &pushed);
        return pushed;
    }
    hmk_transform turn = spun(level, sprite, level->steps + 1);
    if (hmk_world_turn(level->world, solid->body, solid->pose, &turn, by, movable, options,
                       &pushed) == HMK_OK) {
        scene_show_turn(level->scene, solid->id, turn.degrees);
    }
    return pushed;
}

/* Returns whether it crushed the player. */
static bool move_solid(Level *level, const Piece *solid, const Sprite *sprite,
                       const hmk_move_options *options) {
    hmk_push_result pushed = drive(level, solid, sprite, options);
    follow_body(level, solid->body);
    for (size_t i = 0; i < pushed.moved_count; i++) {
        follow_body(level, pushed.moved[i]);
    }
    bool has_crushed = false;
    for (size_t i = 0; i < pushed.crushed_count; i++) {
        Piece *crushed = hmk_world_user(level->world, pushed.crushed[i]);
        if (crushed == level->player) {
            has_crushed = true;
        } else {
            bring_home(level, crushed);
        }
    }
    return has_crushed;
}

/* Returns whether it is still on the move. */
static bool move_ball(Level *level, Piece *piece, double bounce, const hmk_move_options *options) {
    bool falls = scene_settings(level->scene)->gravity;
    hmk_ball *ball = &piece->ball;
    ball->gravity.y = falls ? -pace_of(scene_settings(level->scene)).gravity : 0;
    ball->restitution = bounce;
    ball->friction = BALL_FRICTION;
    if (!falls) {
        double kept = fabs(ball->velocity.x) + fabs(ball->velocity.y) > SLOWEST_ROLL ? ROLLING : 0;
        ball->velocity = (hmk_vecf){ball->velocity.x * kept, ball->velocity.y * kept};
    }
    hmk_world_bounce(level->world, piece->body, ball, &(hmk_move_options){.edges = options->edges});
    follow_body(level, piece->body);
    if (falls && ball->at.y < level->abyss) {
        bring_home(level, piece);
    }
    bool has_speed = ball->velocity.x != 0 || ball->velocity.y != 0;
    return !ball->stuck && (falls ? !ball->at_rest : has_speed);
}

/* Returns whether it is still on the move. */
static bool move_crate(Level *level, Piece *piece, const hmk_move_options *options) {
    bool falls = scene_settings(level->scene)->gravity;
    hmk_mover *mover = &piece->mover;
    Pace pace = pace_of(scene_settings(level->scene));
    double rise = (mover->on_floor || mover->stuck ? 0 : piece->rise) - pace.gravity;
    piece->rise = falls ? ui_max(rise, -pace.fastest_fall) : 0;
    hmk_world_move(level->world, piece->body, mover, (hmk_vecf){0, piece->rise}, 0, options);
    follow_body(level, piece->body);
    if (falls && mover->at.y < level->abyss) {
        bring_home(level, piece);
    }
    return falls && !mover->on_floor && !mover->stuck;
}

void level_follow_crates(Level *level) {
    for (size_t i = 0; i < level->active_count; i++) {
        if (scene_sprite(level->scene, level->active[i]->id)->role.crate) {
            follow_body(level, level->active[i]->body);
        }
    }
}

LevelStep level_step(Level *level, const hmk_move_options *options) {
    LevelStep step = {0};
    for (size_t i = 0; i < level->active_count; i++) {
        const Sprite *sprite = scene_sprite(level->scene, level->active[i]->id);
        if (level->active[i]->pose || sprite_travels(sprite)) {
            step.is_moving = true;
            if (move_solid(level, level->active[i], sprite, options)) {
                step.crusher = sprite;
            }
        }
    }
    for (size_t i = 0; i < level->active_count; i++) {
        const Sprite *sprite = scene_sprite(level->scene, level->active[i]->id);
        if (sprite->role.crate) {
            step.is_moving |= move_crate(level, level->active[i], options);
        } else if (sprite->role.bounce > 0) {
            step.is_moving |= move_ball(level, level->active[i], sprite->role.bounce, options);
        }
    }
    level->steps++;
    return step;
}
