#include "core/world/movement/stance.h"

#include "core/motion/push_out.h"

body_stance *hmki_current_stance(hmk_world *world, uint32_t slot) {
    body_stance *stance = &world->stances[slot];
    if (!vecs_are_equal(stance->at, world->proxies[slot].at)) {
        stance->at = world->proxies[slot].at;
        stance->bearer = NO_SLOT;
        stance->ride = (body_ride){0};
        stance->turn_remainder = 0;
        stance->was_put_there = true;
    }
    return stance;
}

void hmki_end_move(hmk_world *world, uint32_t slot, hmk_vec at, body_footing footing) {
    hmk_world_set_position(world, body_in_slot(world, slot), at);
    body_stance *stance = &world->stances[slot];
    const int16_t remainder = stance->turn_remainder;
    *stance = fresh_stance(world, slot);
    stance->turn_remainder = remainder;
    stance->footing = footing;
    stance->has_had_footing = true;
}

static body_footing footing_with_shape(const hmk_world *world, uint32_t slot, hmk_shape shape,
                                       const hmk_move_options *options) {
    const world_scope scope = hmki_mover_scope(world, slot, options);
    const moving_body body = hmki_moving_body(shape, hmki_scope_source(&scope), options->edges);
    const wide_vec at = widen(world->proxies[slot].at);
    return hmki_footing_at(&body, at, hmki_is_blocked(&body, at, (wide_vec){0, -up_of(options)}),
                           options);
}

static body_footing footing_of_rect(const hmk_world *world, uint32_t slot, hmk_rect rect,
                                    const hmk_move_options *options) {
    return footing_with_shape(world, slot, hmk_rect_shape(rect.x, rect.y, rect.w, rect.h), options);
}

body_footing hmki_last_footing(const hmk_world *world, uint32_t slot,
                               const hmk_move_options *options) {
    if (!was_put_there(world, slot)) {
        return world->stances[slot].footing;
    }
    const hmk_rect old = world->stances[slot].bounds;
    const int32_t last = saturate((int64_t)old.x + old.w - 1);
    const body_footing left =
        footing_of_rect(world, slot, (hmk_rect){old.x, old.y, 1, old.h}, options);
    const body_footing right =
        footing_of_rect(world, slot, (hmk_rect){last, old.y, 1, old.h}, options);
    /* The box round a sprite that stands on a slope is in the ground on one side. */
    if (world->details[slot].shape.kind != HMK_SHAPE_RECT &&
        (left.stood != right.stood || left.ledge_depth != right.ledge_depth)) {
        return (body_footing){.stood = true};
    }
    return footing_of_rect(world, slot, old, options);
}

typedef struct {
    const world_scope *scope;
    bool is_any;
    bool is_any_floor; /* a body that makes no moves of its own */
    uint32_t intruder; /* the lowest slot of one, or NO_SLOT */
} reshaped_search;

static bool note_if_reshaped(void *state, const obstacle *found) {
    reshaped_search *search = state;
    const hmk_world *world = search->scope->world;
    const uint32_t other = slot_of_obstacle(found);
    if (is_since_stance(world, search->scope->self, world->details[other].reshaped_at)) {
        search->is_any = true;
        search->is_any_floor |= !world->stances[other].has_had_footing;
    }
    if (other < search->intruder && hmki_is_intruder(search->scope, other)) {
        search->intruder = other;
    }
    return true;
}

static reshaped_search find_reshaped_neighbours(const world_scope *scope,
                                                const hmk_move_options *options) {
    reshaped_search search = {scope, false, false, NO_SLOT};
    const wide_vec down = {0, -up_of(options) * (max64(options->ground_snap, 0) + 1)};
    visit_obstacles(hmki_scope_source(scope),
                    box_swept(placed_body(scope->world, scope->self).bounds, down),
                    note_if_reshaped, &search);
    return search;
}

/* When two bodies that overlap both have new shapes, the first to move leaves the other, unless
 * something makes that a much longer way than the overlap is deep. */
static bool can_yield(const world_scope *scope, uint32_t intruder,
                      const hmk_move_options *options) {
    const placed_shape self = placed_body(scope->world, scope->self);
    const placed_shape other = placed_body(scope->world, intruder);
    moving_body body = hmki_moving_body(self.shape, hmki_scope_source(scope), options->edges);
    body.keeps_to_ledges = true;
    const hmk_vec depth = hmki_separate(&other, &self, (int32_t)push_reach(options)).move;
    hmk_move_options nearby = *options;
    nearby.max_push = saturate(length_of(widen(depth)) + hmki_highest_rise(&body, options));
    return !hmki_push_out(&body, self.at, &nearby).stuck;
}

bool hmki_find_lost_footing(world_scope *scope, const hmk_move_options *options,
                            lost_footing *out) {
    const hmk_world *world = scope->world;
    const uint32_t slot = scope->self;
    const body_stance *stance = &world->stances[slot];
    if (!stance->was_shoved && !is_since_stance(world, slot, world->reshaped_at)) {
        return false;
    }
    *out = (lost_footing){stance->footing, is_reshaped(world, slot)};
    if (was_put_there(world, slot)) {
        /* A floor's old shape is unknown, so a body that was put at it is taken to stand. */
        if (find_reshaped_neighbours(scope, options).is_any_floor) {
            out->was = (body_footing){.stood = true};
            return true;
        }
        if (out->has_new_shape) {
            out->was = hmki_last_footing(world, slot, options);
        }
        return out->has_new_shape;
    }
    const reshaped_search around = find_reshaped_neighbours(scope, options);
    scope->passes_intruders = around.intruder != NO_SLOT &&
                              !(out->has_new_shape && can_yield(scope, around.intruder, options));
    return out->has_new_shape || around.is_any || stance->was_shoved;
}

bool hmki_place_to_regain_footing(const hmk_world *world, uint32_t slot,
                                  const hmk_move_options *options, hmk_vec *out) {
    world_scope scope = hmki_mover_scope(world, slot, options);
    lost_footing lost;
    if (!hmki_find_lost_footing(&scope, options, &lost)) {
        return false;
    }
    const moving_body body =
        hmki_moving_body(world->details[slot].shape, hmki_scope_source(&scope), options->edges);
    const move_start start =
        hmki_start_move(&body, widen(world->proxies[slot].at), &lost, false, options);
    *out = narrow(start.at);
    return !start.is_stuck;
}

void hmki_measure_footing(hmk_world *world, uint32_t slot, const hmk_move_options *options) {
    const body_stance old = *hmki_current_stance(world, slot);
    body_footing footing = footing_with_shape(world, slot, world->details[slot].shape, options);
    footing.stood |=
        old.footing.stood && !old.was_put_there && footing.ledge_depth == old.footing.ledge_depth;
    hmki_end_move(world, slot, old.at, footing);
    world->stances[slot].bearer = old.bearer;
    world->stances[slot].ride = old.ride;
}

void hmki_update_footing(hmk_world *world, uint32_t slot, const hmk_move_options *options) {
    const world_scope scope = hmki_mover_scope(world, slot, options);
    if (!is_since_stance(world, slot, world->reshaped_at) ||
        (!is_reshaped(world, slot) && !find_reshaped_neighbours(&scope, options).is_any_floor)) {
        hmki_measure_footing(world, slot, options);
    }
}
