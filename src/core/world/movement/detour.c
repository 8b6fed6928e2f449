#include "core/world/movement/detour.h"

#include "core/motion/nudge.h"
#include "core/motion/slide.h"
#include "core/world/movement/convoy.h"

/* How far along `side` the body must go to clear a corner of the solid that would crush it. It
 * tries 1, -1, 2, -2 and so on. 0 means that there is no such way within the nudge's reach. */
static int64_t escape_from_solid(const push_state *push, const moving_body *body, wide_vec at,
                                 wide_vec step, wide_vec side) {
    const placed_shape solid = placed_body(push->world, push->solid);
    const placed_shape ahead = shape_moved(&solid, step);
    bool is_open[2] = {true, true};
    if (!meets_when_moved(&ahead, &body->shape, at)) {
        return 0;
    }
    for (int64_t i = 2; i < 2 * nudge_reach(push->options) + 2; i++) {
        const int64_t distance = i % 2 ? -(i / 2) : i / 2;
        const wide_vec aside = vec_times(side, distance);
        is_open[i % 2] = is_open[i % 2] && !hmki_is_blocked(body, at, aside);
        if (is_open[i % 2] && !meets_when_moved(&ahead, &body->shape, vec_plus(at, aside))) {
            return distance;
        }
    }
    return 0;
}

/* How far along `side` a squeezed body can go to get on, as its own move would. Other movable
 * bodies do not block that, since it will push them in turn. */
static int64_t detour_for(const push_state *push, uint32_t slot, wide_vec step, wide_vec side) {
    const hmk_world *world = push->world;
    const hmk_move_options *options = push->options;
    world_scope scope = hmki_mover_scope(world, slot, options);
    scope.filter.ignores |= push->movable;
    const moving_body body =
        hmki_moving_body(world->details[slot].shape, hmki_scope_source(&scope), options->edges);
    const wide_vec at = widen(world->proxies[slot].at);
    const int64_t distance =
        options->mode == HMK_MOVE_SLIDE && step.x != 0
            ? hmki_rise_to_walk(&body, at, step.x, options)
            : vec_dot(side, hmki_nudge(&body, at, step, side, nudge_reach(options)));
    return distance != 0 || push->kind == BODY_SHOVES
               ? distance
               : escape_from_solid(push, &body, at, step, side);
}

bool hmki_take_detours(push_state *push, wide_vec step) {
    const wide_vec side = {abs64(step.y), abs64(step.x)};
    size_t count = 0;
    for (size_t i = 0; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        push->detours[count] = (body_detour){
            slot, is_squeezed(push, slot) ? (int32_t)detour_for(push, slot, step, side) : 0};
        count += push->detours[count].distance != 0;
    }
    if (count == 0) {
        return false;
    }
    hmki_move_convoy(push, (wide_vec){0, 0});
    for (size_t i = 0; i < count; i++) {
        hmki_lead_convoy(push, push->detours[i].slot, vec_times(side, push->detours[i].distance));
    }
    return true;
}
