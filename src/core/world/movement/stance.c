#include "core/world/movement/stance.h"

body_stance *hmki_stance(hmk_world *world, uint32_t slot) {
    body_stance *stance = &world->stances[slot];
    if (!vecs_are_equal(stance->at, world->proxies[slot].at)) {
        stance->at = world->proxies[slot].at;
        stance->bearer = NO_SLOT;
        stance->ride = (body_ride){0};
        stance->carried = 0;
        stance->was_put_there = true;
    }
    return stance;
}

void hmki_note_stance(hmk_world *world, uint32_t slot, body_footing footing) {
    body_stance *stance = &world->stances[slot];
    const int16_t carried = stance->carried;
    *stance = fresh_stance(world, slot);
    stance->carried = carried;
    stance->footing = footing;
}

static body_footing footing_with_shape(const hmk_world *world, uint32_t slot, hmk_shape shape,
                                       const hmk_move_options *options) {
    const world_scope scope = hmki_mover_scope(world, slot, options);
    const moving_body body = hmki_moving_body(shape, hmki_scope_source(&scope), options->edges);
    const wide_vec at = widen(world->proxies[slot].at);
    const bool stands =
        !is_in_solid(&body, at) && hmki_is_blocked(&body, at, (wide_vec){0, -up_of(options)});
    return hmki_footing_at(&body, at, stands, options);
}

body_footing hmki_last_footing(const hmk_world *world, uint32_t slot,
                               const hmk_move_options *options) {
    const body_stance *stance = &world->stances[slot];
    if (!was_put_there(world, slot)) {
        return stance->footing;
    }
    const wide_box now = world->bounds[slot];
    const hmk_rect old = rect_of_box((wide_box){now.x0, stance->y0, now.x1, stance->y1});
    return footing_with_shape(world, slot, hmk_rect_shape(old.x, old.y, old.w, old.h), options);
}

typedef struct {
    const hmk_world *world;
    uint32_t slot;
    bool is_any;
    bool is_any_floor; /* a body that makes no moves of its own */
} disturbed_search;

static bool note_if_disturbed(void *state, const obstacle *found) {
    disturbed_search *search = state;
    const uint32_t other = slot_of_obstacle(found);
    if (is_since_stance(search->world, search->slot, search->world->details[other].disturbed_at)) {
        search->is_any = true;
        search->is_any_floor |= was_put_there(search->world, other);
    }
    return !search->is_any_floor;
}

static disturbed_search find_disturbed_neighbours(const world_scope *scope,
                                                  const hmk_move_options *options) {
    disturbed_search search = {scope->world, scope->self, false, false};
    const wide_vec down = {0, -up_of(options) * (max64(options->ground_snap, 0) + 1)};
    visit_obstacles(hmki_scope_source(scope),
                    box_swept(placed_body(scope->world, scope->self).bounds, down),
                    note_if_disturbed, &search);
    return search;
}

bool hmki_find_lost_footing(world_scope *scope, const hmk_move_options *options,
                            body_footing *out) {
    const hmk_world *world = scope->world;
    const uint32_t slot = scope->self;
    if (options->mode == HMK_MOVE_GLIDE || !is_since_stance(world, slot, world->disturbed_at)) {
        return false;
    }
    if (!was_put_there(world, slot)) {
        *out = world->stances[slot].footing;
        if (is_disturbed(world, slot)) {
            return true;
        }
        const bool is_any = find_disturbed_neighbours(scope, options).is_any;
        scope->passes_intruders = is_any && out->stood;
        return is_any;
    }
    /* Nothing is known of a floor's old shape, so a body that was put at it is taken to stand. */
    if (find_disturbed_neighbours(scope, options).is_any_floor) {
        *out = (body_footing){.stood = true};
        return true;
    }
    *out = hmki_last_footing(world, slot, options);
    return is_disturbed(world, slot);
}

bool hmki_place_to_regain_footing(const hmk_world *world, uint32_t slot,
                                  const hmk_move_options *options, hmk_vec *out) {
    world_scope scope = hmki_mover_scope(world, slot, options);
    body_footing lost;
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
    const body_stance old = *hmki_stance(world, slot);
    hmki_note_stance(world, slot,
                     footing_with_shape(world, slot, world->details[slot].shape, options));
    world->stances[slot].bearer = old.bearer;
    world->stances[slot].ride = old.ride;
}

void hmki_update_footing(hmk_world *world, uint32_t slot, const hmk_move_options *options) {
    world_scope scope = hmki_mover_scope(world, slot, options);
    body_footing lost;
    if (!hmki_find_lost_footing(&scope, options, &lost)) {
        hmki_measure_footing(world, slot, options);
    }
}
