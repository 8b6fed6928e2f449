#include "game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In pixels and steps. */
static const double gravity = 0.3;
static const double walk_speed = 2.5;
static const double climb_speed = 2;
static const double jump_speed = 7;
static const double throw_speed = 11;
static const double ghost_speed = 0.6;
static const int32_t crater_radius = 36;
static const int lift_wait = 60;

/* Loaded with y down and put here, a level has the coordinates that its editor shows. */
static const hmk_vec level_at = {0, 0};

/* Each kind has a layer of its own. */
#define LAYER(kind) (1U << (kind))

/* Ladders, keys, balls and ghosts do not block the hero, who can jump above the level's top. */
static hmk_move_options walking(const game_state *game) {
    const hmk_rect level = game->level;
    return (hmk_move_options){.mode = HMK_MOVE_SLIDE,
                              .edges = {level.x, level.y - level.h, level.w, 2 * level.h},
                              .step_up = 5,
                              .ground_snap = 5,
                              .max_slope_degrees = 60,
                              .corner_nudge = 6,
                              .passes = LAYER(KIND_LADDER) | LAYER(KIND_KEY) | LAYER(KIND_BALL) |
                                        LAYER(KIND_GHOST)};
}

const char *kind_name(thing_kind kind) {
    static const char *const names[KIND_COUNT] = {"ladder", "level", "ledge", "lift",
                                                  "key",    "hero",  "ball",  "ghost"};
    return names[kind];
}

hmk_status load_masks(const char *folder, hmk_pack **pack) {
    char path[4096];
    snprintf(path, sizeof path, "%smasks.hmk", folder);
    return hmk_pack_from_file(path, &(hmk_mask_options){.y_down = true}, pack);
}

/* `added` has its kind, its place and whatever else it starts with. With every slot taken this adds
 * nothing, and that is no error. */
static hmk_status add(game_state *game, thing added) {
    for (thing *it = game->things; it < game->things + MAX_THINGS; it++) {
        if (!it->body) {
            *it = added;
            game->hero = it->kind == KIND_HERO ? it : game->hero;
            game->key_count += it->kind == KIND_KEY;
            /* A ledge blocks only from above, which with y down is 0,-1. */
            const hmk_body_options body = {.shape = hmk_mask_shape(game->masks[it->kind]),
                                           .at = it->mover.at,
                                           .layers = LAYER(it->kind),
                                           .user = it,
                                           .one_way = {0, it->kind == KIND_LEDGE ? -1 : 0}};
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

static size_t place_of(const hmk_pack *pack, thing_kind kind) {
    const hmk_frame *frame = hmk_pack_find(pack, kind_name(kind));
    return frame ? (size_t)(frame - hmk_pack_frame(pack, 0)) : hmk_pack_count(pack);
}

static bool find_masks(game_state *game, const hmk_pack *pack) {
    for (thing_kind kind = 0; kind < KIND_COUNT; kind++) {
        const hmk_frame *frame = hmk_pack_find(pack, kind_name(kind));
        if (kind == KIND_LEDGE || kind == KIND_LADDER) {
            game->masks[kind] = hmk_pack_hitbox(pack, place_of(pack, KIND_GROUND), kind_name(kind));
        } else if (frame) {
            game->masks[kind] = frame->mask;
        } else {
            return false;
        }
    }
    game->hurt = hmk_pack_hitbox(pack, place_of(pack, KIND_HERO), "hurt");
    game->attack = hmk_pack_hitbox(pack, place_of(pack, KIND_HERO), "attack");
    return true;
}

/* Where a sprite must be to stand on the middle of an object's bottom edge, or on its point. */
static hmk_vec standing_on(const game_state *game, thing_kind kind, const hmk_object *object) {
    const hmk_rect own = hmk_mask_extent(game->masks[kind]);
    const hmk_rect place = object->bounds;
    return (hmk_vec){place.x + (place.w - own.w) / 2 - own.x, place.y + place.h - own.h - own.y};
}

/* One for each of the level's objects that has this kind's name as its class. */
static hmk_status add_objects(game_state *game, const hmk_pack *pack, thing_kind kind) {
    const size_t level = place_of(pack, KIND_GROUND);
    hmk_status status = HMK_OK;
    const hmk_object *object = NULL;
    for (size_t i = 0; status == HMK_OK && (object = hmk_pack_object_at(pack, i)); i++) {
        if (object->frame == level && strcmp(object->kind, kind_name(kind)) == 0) {
            const char *rise = hmk_object_property(object, "rise");
            status = add(game, (thing){.kind = kind,
                                       .mover.at = standing_on(game, kind, object),
                                       .rise = rise ? (int)strtol(rise, NULL, 10) : 0});
        }
    }
    return status;
}

hmk_status game_start(game_state *game, const hmk_pack *pack) {
    *game = (game_state){.lives = LIFE_COUNT};
    const hmk_object *spawn = hmk_pack_object(pack, place_of(pack, KIND_GROUND), "spawn");
    if (!find_masks(game, pack) || !spawn) {
        return HMK_ERROR_NOT_FOUND;
    }
    game->level = hmk_mask_extent(game->masks[KIND_GROUND]);
    game->spawn = standing_on(game, KIND_HERO, spawn);
    hmk_status status = hmk_mask_copy(game->masks[KIND_GROUND], &game->ground);
    game->masks[KIND_GROUND] = game->ground;
    if (status == HMK_OK) {
        status = hmk_world_create(&(hmk_world_options){.y_down = true}, &game->world);
    }
    for (thing_kind kind = 0; kind < KIND_COUNT && status == HMK_OK; kind++) {
        if (kind == KIND_HERO) {
            status = add(game, (thing){.kind = kind, .mover.at = game->spawn});
        } else if (kind >= FIRST_SPRITE) {
            status = add_objects(game, pack, kind);
        } else if (game->masks[kind]) {
            status = add(game, (thing){.kind = kind, .mover.at = level_at});
        }
    }
    return status == HMK_OK && !game->hero ? HMK_ERROR_TOO_LARGE : status;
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

/* It rises a pixel a step, waits, sinks and waits, and carries the hero or pushes it aside. The
 * lift comes before the hero among the things, so the hero then moves on ground that has already
 * moved. */
static hmk_status move_lift(game_state *game, thing *lift) {
    const int leg = lift->rise + lift_wait;
    const int way = game->steps / leg % 2 ? 1 : -1;
    const hmk_vec by = {0, game->steps % leg < lift->rise ? way : 0};
    lift->mover.at.y += by.y;
    const hmk_move_options options = walking(game);
    hmk_push_result pushed = {0};
    const hmk_status status =
        hmk_world_push(game->world, lift->body, by, LAYER(KIND_HERO), &options, &pushed);
    if (pushed.crushed_count == 0) {
        return status;
    }
    game->lives--;
    game->hero->velocity = (hmk_vecf){0, 0};
    return hmk_world_set_position(game->world, game->hero->body, game->spawn);
}

/* The first thing of this kind that one of the hero's masks overlaps. A hitbox shares its frame's
 * origin, so it is tested at the hero's own position. */
static thing *touched_by(const game_state *game, const hmk_mask *mask, thing_kind kind) {
    hmk_body body = 0;
    hmk_world_query(game->world, hmk_mask_shape(mask), game->hero->mover.at,
                    &(hmk_query_options){.layers = LAYER(kind)}, &body, 1);
    return hmk_world_user(game->world, body);
}

static hmk_status move_hero(game_state *game, thing *hero, game_input input) {
    const bool can_jump = hero->mover.on_floor || game->is_climbing;
    game->is_climbing = (game->is_climbing || input.climb) && !input.jump &&
                        touched_by(game, game->masks[KIND_HERO], KIND_LADDER);
    if (can_jump || hero->mover.on_ceiling) {
        hero->velocity.y = can_jump && input.jump ? -jump_speed : 0;
    }
    hero->velocity.x = input.walk * walk_speed;
    hero->velocity.y = game->is_climbing ? input.climb * climb_speed : hero->velocity.y + gravity;
    hmk_move_options options = walking(game);
    options.drop_through = input.climb > 0;
    return hmk_world_move(game->world, hero->body, &hero->mover, hero->velocity, 0, &options);
}

static hmk_status throw_ball(game_state *game, hmk_vec aim) {
    const hmk_vec hand = middle(game, KIND_HERO, game->hero->mover.at);
    const hmk_vec half = middle(game, KIND_BALL, (hmk_vec){0, 0});
    return add(game, (thing){.kind = KIND_BALL,
                             .mover.at = {hand.x - half.x, hand.y - half.y},
                             .velocity = towards(hand, aim, throw_speed)});
}

/* A ghost comes back from whichever side is farther from the hero. */
static hmk_status banish(game_state *game, thing *ghost) {
    const hmk_rect level = game->level;
    const int32_t margin = 2 * hmk_mask_extent(game->masks[KIND_GHOST]).w;
    const bool hero_is_left = game->hero->mover.at.x < level.x + level.w / 2;
    ghost->mover.at.x = hero_is_left ? level.x + level.w + margin : level.x - margin;
    return hmk_world_set_position(game->world, ghost->body, ghost->mover.at);
}

static hmk_status dig(game_state *game, hmk_body ground, hmk_vec where) {
    const hmk_shape crater = hmk_circle_shape(0, 0, crater_radius);
    const hmk_change change = hmk_mask_erase(game->ground, level_at, crater, where);
    game->craters[game->crater_count++] = change.bounds;
    return hmk_world_set_shape(game->world, ground, hmk_mask_shape(game->ground));
}

/* A sweep, so that even a fast ball hits the thinnest crust. */
static hmk_status move_ball(game_state *game, thing *ball) {
    ball->velocity.y += gravity;
    const hmk_vec from = ball->mover.at;
    const hmk_vec to = {from.x + (int32_t)lround(ball->velocity.x),
                        from.y + (int32_t)lround(ball->velocity.y)};
    const hmk_query_options targets = {.layers = LAYER(KIND_GROUND) | LAYER(KIND_GHOST)};
    const hmk_world_hit hit =
        hmk_world_sweep(game->world, hmk_mask_shape(game->masks[KIND_BALL]), from, to, &targets);
    thing *target = hmk_world_user(game->world, hit.body);
    if (target) {
        const hmk_status status = target->kind == KIND_GHOST ? banish(game, target)
                                                             : dig(game, hit.body, hit.sweep.pixel);
        return status == HMK_OK ? discard(game, ball) : status;
    }
    ball->mover.at = to;
    return to.y > game->level.y + game->level.h
               ? discard(game, ball)
               : hmk_world_set_position(game->world, ball->body, to);
}

static hmk_status move_ghost(game_state *game, thing *ghost) {
    const hmk_vecf drift = towards(middle(game, KIND_GHOST, ghost->mover.at),
                                   middle(game, KIND_HERO, game->hero->mover.at), ghost_speed);
    const hmk_move_options through_everything = {.passes = UINT32_MAX};
    return hmk_world_move(game->world, ghost->body, &ghost->mover, drift, 0, &through_everything);
}

/* A falling hero stamps on a ghost and bounces off it. Any other touch costs a life. */
static hmk_status fight(game_state *game) {
    thing *hero = game->hero;
    const bool falls = hero->velocity.y > 0 && !hero->mover.on_floor;
    thing *ghost = falls ? touched_by(game, game->attack, KIND_GHOST) : NULL;
    if (ghost) {
        hero->velocity.y = -jump_speed;
        return banish(game, ghost);
    }
    ghost = touched_by(game, game->hurt, KIND_GHOST);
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

bool game_is_won(const game_state *game) {
    return game->keys > 0 && game->keys == game->key_count;
}

hmk_status game_step(game_state *game, game_input input) {
    game->crater_count = 0;
    if (game->lives == 0 || game_is_won(game)) {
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
