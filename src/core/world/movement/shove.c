#include "core/world/movement/shove.h"

#include "core/motion/nudge.h"
#include "core/motion/subpixels.h"
#include "core/query/sweep.h"
#include "core/world/movement/convoy.h"
#include "core/world/movement/detour.h"
#include "core/world/movement/stance.h"

enum {
    /* A body that climbs as it goes can need more than one pixel of room for each of its own. */
    MOST_PIXELS_AT_ONCE = STEEPEST_RISE
};

typedef struct {
    push_state *push;
    obstacle shover;
    wide_vec move;
    bool spares_floors;
} blocker_search;

static bool lead_if_in_way(void *state, const obstacle *found) {
    blocker_search *search = state;
    push_state *push = search->push;
    const wide_vec down = {0, -up_of(push->options)};
    if (is_movable(push, slot_of_obstacle(found)) &&
        stops_step(push, found, &search->shover, search->move) &&
        !(search->spares_floors && stops_step(push, found, &search->shover, down))) {
        hmki_add_leader(push, slot_of_obstacle(found));
    }
    return true;
}

/* Makes leaders of the bodies in the shover's way, and returns whether there are any. A body that
 * walks on top of a crate steps over its bumps, and does not shove it. */
static bool find_blockers(world_shove *shove, wide_vec move) {
    push_state *push = &shove->push;
    const hmk_move_options *options = push->options;
    blocker_search search = {push, obstacle_in_slot(push->world, push->solid), move, false};
    if (options->mode == HMK_MOVE_SLIDE && move.x != 0) {
        const moving_body alone =
            hmki_moving_body(search.shover.shape.shape, shove->shover.fixed, options->edges);
        search.spares_floors =
            !hmki_is_blocked(&alone, search.shover.shape.at, (wide_vec){0, -up_of(options)});
    }
    const world_scope scope = hmki_mover_scope(push->world, push->solid, options);
    visit_obstacles(hmki_scope_source(&scope), box_moved(search.shover.shape.bounds, move),
                    lead_if_in_way, &search);
    return push->leader_count > 0;
}

/* Takes the leaders one pixel on, after a detour if they need one. Returns false if one is held. */
static bool shove_one_pixel(world_shove *shove, wide_vec move, wide_vec step) {
    push_state *push = &shove->push;
    /* A body that lands on a crate must not squirt it aside. */
    const bool may_detour = step.x != 0 || push->options->mode == HMK_MOVE_GLIDE;
    hmki_form_convoy(push, step);
    if (may_detour && hmki_take_detours(push, step)) {
        find_blockers(shove, move);
        hmki_form_convoy(push, step);
    }
    return hmki_move_convoy(push, step);
}

/* Returns whether there was something to shove, and the way is now clear. */
static bool clear_way(world_shove *shove, wide_vec move, wide_vec step) {
    int pixels = 0;
    for (; find_blockers(shove, move); pixels++) {
        if (!shove_one_pixel(shove, move, step) || pixels == MOST_PIXELS_AT_ONCE) {
            return false;
        }
    }
    return pixels > 0;
}

static bool shove_bodies(void *state, wide_vec at, wide_vec move, wide_vec step, bool is_trial) {
    world_shove *shove = state;
    push_state *push = &shove->push;
    hmk_world_set_position(push->world, body_in_slot(push->world, push->solid), narrow(at));
    hmki_begin_trial(push);
    const bool is_clear = clear_way(shove, move, step);
    hmki_end_trial(push, is_clear && !is_trial);
    for (size_t i = 0; is_clear && !is_trial && i < push->moved.count; i++) {
        const uint32_t slot = push->moved.moves[i].slot;
        hmki_update_footing(push->world, slot, push->options);
        hmki_current_stance(push->world, slot)->was_shoved = true;
    }
    hmki_clear_log(push, &push->moved);
    return is_clear;
}

bool hmki_prepare_shove(world_shove *shove, hmk_world *world, uint32_t slot,
                        const hmk_move_options *options) {
    shove->fixed = hmki_mover_scope(world, slot, options);
    shove->fixed.filter.ignores |= options->pushes;
    shove->shover = (body_shover){shove_bodies, shove, hmki_scope_source(&shove->fixed)};
    const bool has_room = hmki_begin_push(&shove->push, world, slot, options->pushes, options);
    shove->push.kind = BODY_SHOVES;
    return has_room;
}

static bool note_any(void *state, const obstacle *found) {
    (void)found;
    *(bool *)state = true;
    return false;
}

bool hmki_may_shove(const world_shove *shove, hmk_vecf by) {
    const push_state *push = &shove->push;
    const int64_t distance = path_length(vec_to_subpixels(by, UINT32_MAX)) / SUBPIXELS + 2;
    const int64_t margin =
        STEEPEST_RISE * distance + max64(push->options->step_up, 0) + nudge_reach(push->options);
    bool is_any = false;
    hmki_visit_around(push, push->solid,
                      box_widened(placed_body(push->world, push->solid).bounds, margin), note_any,
                      &is_any);
    return is_any;
}
