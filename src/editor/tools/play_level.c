#include "editor/tools/play_level.h"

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
        level->pieces[i] = (Piece){.id = sprite->id, .home = sprite->at};
    }
}

void level_free(Level *level) {
    hmk_world_destroy(level->world);
    free(level->pieces);
    free(level->active);
    *level = (Level){0};
}

static uint32_t layer_of(const Sprite *sprite, SpriteId player) {
    if (sprite->id == player) {
        return LAYER_PLAYER;
    }
    if (sprite->role.bounce > 0) {
        return LAYER_BALLS;
    }
    return sprite->role.ledge ? LAYER_LEDGES : LAYER_SOLIDS;
}

void level_build(Level *level, SpriteId player) {
    hmk_world_destroy(level->world);
    level->world = NULL;
    level->player = NULL;
    level->active_count = 0;
    hmk_world_create(NULL, &level->world);
    for (Piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        const Sprite *sprite = scene_sprite(level->scene, piece->id);
        piece->body = 0;
        if (!sprite || sprite->hidden) {
            continue;
        }
        uint32_t layer = layer_of(sprite, player);
        hmk_body_options body = {.shape = scene_look(level->scene, piece->id)->shape,
                                 .at = sprite->at,
                                 .layers = layer,
                                 .user = piece,
                                 .one_way = {0, layer == LAYER_LEDGES}};
        if (hmk_world_add(level->world, &body, &piece->body) != HMK_OK) {
            continue;
        }
        if (layer == LAYER_PLAYER) {
            level->player = piece;
        } else if (layer == LAYER_BALLS || sprite_travels(sprite)) {
            level->active[level->active_count++] = piece;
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

static void bring_ball_home(Level *level, Piece *piece) {
    piece->ball = (hmk_ball){0};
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

/* Returns whether it crushed the player. */
static bool move_lift(Level *level, const Piece *lift, const Role *role,
                      const hmk_move_options *options) {
    hmk_vec from = travelled(role, level->steps);
    hmk_vec to = travelled(role, level->steps + 1);
    hmk_push_result pushed = {0};
    hmk_world_push(level->world, lift->body, (hmk_vec){to.x - from.x, to.y - from.y},
                   LAYER_PLAYER | LAYER_BALLS, options, &pushed);
    follow_body(level, lift->body);
    for (size_t i = 0; i < pushed.moved_count; i++) {
        follow_body(level, pushed.moved[i]);
    }
    bool has_crushed = false;
    for (size_t i = 0; i < pushed.crushed_count; i++) {
        Piece *crushed = hmk_world_user(level->world, pushed.crushed[i]);
        if (crushed == level->player) {
            has_crushed = true;
        } else {
            bring_ball_home(level, crushed);
        }
    }
    return has_crushed;
}

/* Returns whether it is still on the move. */
static bool move_ball(Level *level, Piece *piece, double bounce, const hmk_move_options *options) {
    bool falls = scene_settings(level->scene)->gravity;
    hmk_ball *ball = &piece->ball;
    ball->gravity.y = falls ? -PLAY_GRAVITY : 0;
    ball->restitution = bounce;
    ball->friction = BALL_FRICTION;
    if (!falls) {
        double kept = fabs(ball->velocity.x) + fabs(ball->velocity.y) > SLOWEST_ROLL ? ROLLING : 0;
        ball->velocity = (hmk_vecf){ball->velocity.x * kept, ball->velocity.y * kept};
    }
    hmk_world_bounce(level->world, piece->body, ball, &(hmk_move_options){.edges = options->edges});
    follow_body(level, piece->body);
    if (falls && ball->at.y < level->abyss) {
        bring_ball_home(level, piece);
    }
    bool has_speed = ball->velocity.x != 0 || ball->velocity.y != 0;
    return !ball->stuck && (falls ? !ball->at_rest : has_speed);
}

LevelStep level_step(Level *level, const hmk_move_options *options) {
    LevelStep step = {0};
    for (size_t i = 0; i < level->active_count; i++) {
        const Sprite *sprite = scene_sprite(level->scene, level->active[i]->id);
        if (sprite_travels(sprite)) {
            step.is_moving = true;
            if (move_lift(level, level->active[i], &sprite->role, options)) {
                step.crusher = sprite;
            }
        }
    }
    for (size_t i = 0; i < level->active_count; i++) {
        const Sprite *sprite = scene_sprite(level->scene, level->active[i]->id);
        if (sprite->role.bounce > 0) {
            step.is_moving |= move_ball(level, level->active[i], sprite->role.bounce, options);
        }
    }
    level->steps++;
    return step;
}
