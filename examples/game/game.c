#include "game.h"

#include <math.h>
#include <stdio.h>

/* In pixels and steps. */
static const double gravity = 0.3;
static const double walk_speed = 2.5;
static const double jump_speed = 7;
static const double throw_speed = 11;
static const double ghost_speed = 0.6;
static const int32_t crater_radius = 36;
static const int lift_rise = 140; /* at a pixel a step */
static const int lift_wait = 60;

static const hmk_vec hills_at = {0, 160};
static const hmk_vec hero_start = {130, 240};

/* Each kind has a layer of its own. */
#define LAYER(kind) (1U << (kind))

/* Keys, balls and ghosts do not block the hero, but still make pairs with it. */
static const hmk_move_options walking = {.mode = HMK_MOVE_SLIDE,
                                         .y_down = true,
                                         .edges = {0, -GAME_HEIGHT, GAME_WIDTH, 2 * GAME_HEIGHT},
                                         .step_up = 5,
                                         .ground_snap = 5,
                                         .max_slope_degrees = 60,
                                         .corner_nudge = 6,
                                         .passes = LAYER(KIND_KEY) | LAYER(KIND_BALL) |
                                                   LAYER(KIND_GHOST)};

const char *kind_name(thing_kind kind) {
    static const char *const names[KIND_COUNT] = {"hills", "plank", "lift", "key",
                                                  "hero",  "ball",  "ghost"};
    return names[kind];
}

hmk_status load_masks(const char *folder, hmk_pack **pack) {
    char path[4096];
    snprintf(path, sizeof path, "%smasks.hmk", folder);
    return hmk_pack_from_file(path, &(hmk_mask_options){.y_down = true}, pack);
}

/* With every slot taken it adds nothing, and that is no error. */
static hmk_status add(game_state *game, thing_kind kind, hmk_vec at, hmk_vecf velocity) {
    for (thing *it = game->things; it < game->things + MAX_THINGS; it++) {
        if (!it->body) {
            *it = (thing){.kind = kind, .mover = {.at = at}, .velocity = velocity};
            game->hero = kind == KIND_HERO ? it : game->hero;
            /* A plank blocks only from above, which with y down is 0,-1. */
            const hmk_body_options body = {.shape = hmk_mask_shape(game->masks[kind]),
                                           .at = at,
                                           .layers = LAYER(kind),
                                           .user = it,
                                           .one_way = {0, kind == KIND_PLANK ? -1 : 0}};
            return hmk_world_add(game->world, &body, &it->body);
        }
    }
    return HMK_OK;
}

static hmk_status discard(game_state *game, thing *it) {
    const hmk_body body = it->body;
    it->body = 0;
    return hmk_world_remove(game->world, body);
}

hmk_status game_start(game_state *game, const hmk_pack *pack) {
    *game = (game_state){.lives = LIFE_COUNT};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const hmk_frame *frame = hmk_pack_find(pack, kind_name((thing_kind)kind));
        if (!frame) {
            return HMK_ERROR_NOT_FOUND;
        }
        game->masks[kind] = frame->mask;
    }
    const size_t hero = (size_t)(hmk_pack_find(pack, "hero") - hmk_pack_frame(pack, 0));
    game->hurt = hmk_pack_hitbox(pack, hero, "hurt");
    game->attack = hmk_pack_hitbox(pack, hero, "attack");
    hmk_status status = hmk_mask_copy(game->masks[KIND_HILLS], &game->ground);
    game->masks[KIND_HILLS] = game->ground;
    if (status == HMK_OK) {
        status = hmk_world_create(NULL, &game->world);
    }
    const struct {
        thing_kind kind;
        hmk_vec at;
    } cast[] = {{KIND_HILLS, hills_at},  {KIND_PLANK, {604, 190}}, {KIND_PLANK, {660, 126}},
                {KIND_LIFT, {496, 330}}, {KIND_KEY, {730, 104}},   {KIND_KEY, {338, 404}},
                {KIND_KEY, {660, 440}},  {KIND_KEY, {872, 406}},   {KIND_HERO, hero_start},
                {KIND_GHOST, {600, 40}}, {KIND_GHOST, {1100, 120}}};
    for (size_t i = 0; i < sizeof cast / sizeof *cast && status == HMK_OK; i++) {
        status = add(game, cast[i].kind, cast[i].at, (hmk_vecf){0, 0});
    }
    return status;
}

void game_end(game_state *game) {
    hmk_world_destroy(game->world);
    hmk_mask_destroy(game->ground);
    *game = (game_state){0};
}

static hmk_vec middle(const game_state *game, thing_kind kind, hmk_vec at) {
    const hmk_rect extent = hmk_mask_extent(game->masks[kind]);
    return (hmk_vec){at.x + extent.x + extent.w / 2, at.y + extent.y + extent.h / 2};
}

static hmk_vecf towards(hmk_vec from, hmk_vec to, double speed) {
    const double length = fmax(1, hypot(to.x - from.x, to.y - from.y));
    return (hmk_vecf){(to.x - from.x) * speed / length, (to.y - from.y) * speed / length};
}

/* It rises, waits, sinks and waits, and carries the hero or pushes it aside. The lift comes before
 * the hero among the things, so the hero then moves on ground that has already moved. */
static hmk_status move_lift(game_state *game, thing *lift) {
    const int leg = lift_rise + lift_wait;
    const int way = game->steps / leg % 2 ? 1 : -1;
    const hmk_vec by = {0, game->steps % leg < lift_rise ? way : 0};
    lift->mover.at.y += by.y;
    hmk_push_result pushed = {0};
    const hmk_status status =
        hmk_world_push(game->world, lift->body, by, LAYER(KIND_HERO), &walking, &pushed);
    if (pushed.crushed_count == 0) {
        return status;
    }
    game->lives--;
    game->hero->velocity = (hmk_vecf){0, 0};
    return hmk_world_set_position(game->world, game->hero->body, hero_start);
}

static hmk_status move_hero(game_state *game, thing *hero, game_input input) {
    if (hero->mover.on_floor || hero->mover.on_ceiling) {
        hero->velocity.y = hero->mover.on_floor && input.jump ? -jump_speed : 0;
    }
    hero->velocity = (hmk_vecf){input.walk * walk_speed, hero->velocity.y + gravity};
    hmk_move_options options = walking;
    options.drop_through = input.drop;
    return hmk_world_move(game->world, hero->body, &hero->mover, hero->velocity, 0, &options);
}

static hmk_status throw_ball(game_state *game, hmk_vec aim) {
    const hmk_vec hand = middle(game, KIND_HERO, game->hero->mover.at);
    const hmk_vec half = middle(game, KIND_BALL, (hmk_vec){0, 0});
    return add(game, KIND_BALL, (hmk_vec){hand.x - half.x, hand.y - half.y},
               towards(hand, aim, throw_speed));
}

/* A ghost comes back from whichever side is farther from the hero. */
static hmk_status banish(game_state *game, thing *ghost) {
    ghost->mover.at.x = game->hero->mover.at.x < GAME_WIDTH / 2 ? GAME_WIDTH + 100 : -160;
    return hmk_world_set_position(game->world, ghost->body, ghost->mover.at);
}

static hmk_status dig(game_state *game, hmk_body hills, hmk_vec where) {
    const hmk_shape crater = hmk_circle_shape(0, 0, crater_radius);
    const hmk_change change = hmk_mask_erase(game->ground, hills_at, crater, where);
    game->craters[game->crater_count++] = change.bounds;
    return hmk_world_set_shape(game->world, hills, hmk_mask_shape(game->ground));
}

/* A sweep, so that even a fast ball hits the thinnest crust. */
static hmk_status move_ball(game_state *game, thing *ball) {
    ball->velocity.y += gravity;
    const hmk_vec from = ball->mover.at;
    const hmk_vec to = {from.x + (int32_t)lround(ball->velocity.x),
                        from.y + (int32_t)lround(ball->velocity.y)};
    const hmk_query_options targets = {.layers = LAYER(KIND_HILLS) | LAYER(KIND_GHOST)};
    const hmk_world_hit hit =
        hmk_world_sweep(game->world, hmk_mask_shape(game->masks[KIND_BALL]), from, to, &targets);
    thing *target = hmk_world_user(game->world, hit.body);
    if (target) {
        const hmk_status status = target->kind == KIND_GHOST ? banish(game, target)
                                                             : dig(game, hit.body, hit.sweep.pixel);
        return status == HMK_OK ? discard(game, ball) : status;
    }
    ball->mover.at = to;
    return to.y > GAME_HEIGHT ? discard(game, ball)
                              : hmk_world_set_position(game->world, ball->body, to);
}

static hmk_status move_ghost(game_state *game, thing *ghost) {
    const hmk_vecf drift = towards(middle(game, KIND_GHOST, ghost->mover.at),
                                   middle(game, KIND_HERO, game->hero->mover.at), ghost_speed);
    const hmk_move_options through_everything = {.y_down = true, .passes = UINT32_MAX};
    return hmk_world_move(game->world, ghost->body, &ghost->mover, drift, 0, &through_everything);
}

/* A hitbox shares its frame's origin, so it is tested at the hero's own position. */
static thing *ghost_in(const game_state *game, const hmk_mask *hitbox) {
    hmk_body ghost = 0;
    hmk_world_query(game->world, hmk_mask_shape(hitbox), game->hero->mover.at,
                    &(hmk_query_options){.layers = LAYER(KIND_GHOST)}, &ghost, 1);
    return hmk_world_user(game->world, ghost);
}

/* A falling hero stamps on a ghost and bounces off it. Any other touch costs a life. */
static hmk_status fight(game_state *game) {
    thing *hero = game->hero;
    const bool falls = hero->velocity.y > 0 && !hero->mover.on_floor;
    thing *ghost = falls ? ghost_in(game, game->attack) : NULL;
    if (ghost) {
        hero->velocity.y = -jump_speed;
        return banish(game, ghost);
    }
    ghost = ghost_in(game, game->hurt);
    if (ghost && game->lives > 0) {
        game->lives--;
        return banish(game, ghost);
    }
    return HMK_OK;
}

static hmk_status meet(game_state *game, hmk_pair pair) {
    if (pair.a != game->hero->body && pair.b != game->hero->body) {
        return HMK_OK;
    }
    thing *other = hmk_world_user(game->world, pair.a == game->hero->body ? pair.b : pair.a);
    if (other->kind == KIND_KEY) {
        game->keys++;
        return discard(game, other);
    }
    return HMK_OK;
}

static hmk_status move(game_state *game, thing *it, game_input input) {
    switch (it->kind) {
    case KIND_LIFT:
        return move_lift(game, it);
    case KIND_HERO:
        return move_hero(game, it, input);
    case KIND_BALL:
        return move_ball(game, it);
    case KIND_GHOST:
        return move_ghost(game, it);
    default:
        return HMK_OK;
    }
}

hmk_status game_step(game_state *game, game_input input) {
    game->crater_count = 0;
    if (game->lives == 0 || game->keys == KEY_COUNT) {
        return HMK_OK;
    }
    hmk_status status = input.throws ? throw_ball(game, input.aim) : HMK_OK;
    for (thing *it = game->things; it < game->things + MAX_THINGS && status == HMK_OK; it++) {
        status = it->body ? move(game, it, input) : HMK_OK;
    }
    game->steps++;
    hmk_step_result step = {0};
    if (status == HMK_OK) {
        status = hmk_world_step(game->world, &step);
    }
    for (size_t i = 0; i < step.began_count && status == HMK_OK; i++) {
        status = meet(game, step.began[i]);
    }
    return status == HMK_OK ? fight(game) : status;
}
