/* A solid moves a pixel at a time, each time with the convoy of all that it pushes or carries. A
 * body that is squeezed, and has no detour, is crushed. */
#include "core/world/movement/push.h"

#include "core/query/sweep.h"
#include "core/world/movement/convoy.h"
#include "core/world/movement/detour.h"
#include "core/world/movement/ride.h"
#include "core/world/movement/stance.h"

hmk_status hmki_plan_journey(solid_journey *journey, hmk_world *world, hmk_body solid, hmk_vec by,
                             uint32_t movable, const hmk_move_options *options,
                             hmk_push_result *out) {
    const uint32_t slot = slot_of_body(world, solid);
    if (out) {
        *out = (hmk_push_result){0};
    }
    if (!hmki_move_options(world, options, &journey->options)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    if (abs64(by.x) > HMK_MAX_SIDE || abs64(by.y) > HMK_MAX_SIDE) {
        return HMK_ERROR_TOO_LARGE;
    }
    const wide_vec from = widen(world->proxies[slot].at);
    journey->move = vec_minus(widen(narrow(vec_plus(from, widen(by)))), from);
    journey->steps_taken = 0;
    journey->gives_rides = false;
    return hmki_begin_push(&journey->push, world, slot, movable, &journey->options)
               ? HMK_OK
               : HMK_ERROR_MEMORY;
}

void hmki_begin_journey(solid_journey *journey, int64_t margin) {
    push_state *push = &journey->push;
    hmk_world *world = push->world;
    const int64_t gap = max64(push->options->ground_snap, 0) + 1;
    const wide_box way = box_swept(placed_body(world, push->solid).bounds, journey->move);
    hmki_list_crowd(push, box_widened(way, margin), gap);
    for (size_t i = 0; i < push->listed_count; i++) {
        const uint32_t slot = push->listed[i];
        hmk_vec place;
        if (hmki_place_to_regain_footing(world, slot, push->options, &place)) {
            hmki_displace(push, slot, place);
            hmki_measure_footing(world, slot, push->options);
        }
    }
    clear_list(push);
}

static bool can_crush(const push_state *push) {
    return vec_is_zero(widen(one_way_of(&push->world->proxies[push->solid])));
}

static void take_step(solid_journey *journey, wide_vec step) {
    push_state *push = &journey->push;
    hmki_add_leader(push, push->solid);
    hmki_form_convoy(push, step);
    if (journey->gives_rides) {
        hmki_note_rides(push, journey->move, step);
    }
    if (hmki_take_detours(push, step)) {
        hmki_add_leader(push, push->solid);
        hmki_form_convoy(push, step);
    }
    for (size_t i = 0; can_crush(push) && i < push->member_count; i++) {
        if (is_squeezed(push, push->members[i])) {
            hmki_note_crushed(push, push->members[i]);
        }
    }
    hmki_move_convoy(push, step);
}

void hmki_continue_journey(solid_journey *journey, int64_t last) {
    push_state *push = &journey->push;
    for (; journey->steps_taken < last; journey->steps_taken++) {
        const wide_vec done = hmki_path_point(journey->move, journey->steps_taken);
        push->way_up = sign64(journey->move.y - done.y) * up_of(push->options);
        take_step(journey,
                  vec_minus(hmki_path_point(journey->move, journey->steps_taken + 1), done));
    }
    push->way_up = 0;
}

/* A body inside a solid is crushed. One inside a ledge has only had its footing changed. */
static bool note_if_inside(void *state, const obstacle *found) {
    push_state *push = state;
    const placed_shape solid = placed_body(push->world, push->solid);
    if (!hmki_shapes_meet(&solid, &found->shape)) {
        return true;
    }
    if (can_crush(push)) {
        hmki_note_crushed(push, slot_of_obstacle(found));
    } else {
        hmki_update_footing(push->world, slot_of_obstacle(found), push->options);
    }
    return true;
}

/* Lists the bodies that end in another place, and returns their number. */
static size_t list_moved_bodies(push_state *push) {
    size_t count = 0;
    for (size_t i = 0; i < push->moved.count; i++) {
        const struct logged_move move = push->moved.moves[i];
        if (!vecs_are_equal(move.from, push->world->proxies[move.slot].at)) {
            hmki_update_footing(push->world, move.slot, push->options);
            push->moved_bodies[count++] = body_in_slot(push->world, move.slot);
        }
    }
    hmki_clear_log(push, &push->moved);
    return count;
}

void hmki_end_journey(solid_journey *journey, hmk_push_result *out) {
    push_state *push = &journey->push;
    hmki_visit_around(push, push->solid, placed_body(push->world, push->solid).bounds,
                      note_if_inside, push);
    const size_t moved_count = list_moved_bodies(push);
    for (size_t i = 0; i < push->crushed_count; i++) {
        push->marks[slot_of_body(push->world, push->crushed_bodies[i])] = 0;
    }
    heap_sort(bodies_by_id(push->moved_bodies), moved_count);
    heap_sort(bodies_by_id(push->crushed_bodies), push->crushed_count);
    if (out) {
        *out = (hmk_push_result){push->crushed_bodies, push->crushed_count, push->moved_bodies,
                                 moved_count};
    }
}

hmk_status hmk_world_push(hmk_world *world, hmk_body solid, hmk_vec by, uint32_t movable,
                          const hmk_move_options *options, hmk_push_result *out) {
    solid_journey journey;
    const hmk_status status = hmki_plan_journey(&journey, world, solid, by, movable, options, out);
    if (status == HMK_OK) {
        journey.gives_rides = true;
        hmki_begin_journey(&journey, 0);
        hmki_weigh_riders(&journey.push, journey.move);
        hmki_continue_journey(&journey, path_length(journey.move));
        hmki_finish_rides(&journey.push, journey.move);
        hmki_end_journey(&journey, out);
    }
    return status;
}
