#include "core/world/movement/ride.h"

#include "core/world/movement/bearer.h"
#include "core/world/movement/convoy.h"
#include "core/world/movement/stance.h"

/* Whether another piece of the same lift began the ride in this frame. A step of the world, or
 * another push of the same solid, begins the next frame. */
static bool continues_ride(const push_state *push, const body_ride *ride, wide_vec move) {
    const hmk_world *world = push->world;
    return ride->by_x == move.x && ride->by_y == move.y && ride->time != push->time &&
           !is_since(world, world->stances[push->solid].pushed_at, ride->time) &&
           !is_since(world, world->stepped_at, ride->time);
}

static body_ride *join_ride(push_state *push, uint32_t slot, wide_vec move) {
    body_stance *stance = hmki_current_stance(push->world, slot);
    if (stance->ride.time != push->time && !continues_ride(push, &stance->ride, move)) {
        stance->ride = (body_ride){.goal = narrow(vec_plus(widen(stance->at), move)),
                                   .time = push->time,
                                   .by_x = (int16_t)move.x,
                                   .by_y = (int16_t)move.y};
    }
    return &stance->ride;
}

typedef struct {
    push_state *push;
    wide_vec move;
} rider_search;

static bool weigh_rider(void *state, const obstacle *found) {
    const rider_search *search = state;
    push_state *push = search->push;
    const obstacle solid = obstacle_in_slot(push->world, push->solid);
    if (hmki_has_been_carried(push, found)) {
        return true;
    }
    /* Even a piece that only comes under a body must be known as one when the next is weighed. */
    body_ride *ride = join_ride(push, slot_of_obstacle(found), search->move);
    if (stands_on(push, &solid, found)) {
        hmki_share_rider(push, &solid, found, ride);
    }
    return true;
}

void hmki_weigh_riders(push_state *push, wide_vec move) {
    if (move.x != 0) {
        const wide_box way = box_swept(placed_body(push->world, push->solid).bounds, move);
        hmki_visit_around(push, push->solid, box_widened(way, 1), weigh_rider,
                          &(rider_search){push, move});
    }
}

void hmki_note_rides(push_state *push, wide_vec move, wide_vec step) {
    for (size_t i = push->leader_count; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        list_once(push, slot);
        join_ride(push, slot, move)->is_borne |=
            (push->marks[slot] & IS_CARRIED) != 0 || step.y == up_of(push->options);
    }
}

void hmki_finish_rides(push_state *push, wide_vec move) {
    if (vec_is_zero(move)) {
        return;
    }
    /* A rider may have been stopped by a body that has now gone as far as the solid. */
    const wide_box way =
        box_swept(placed_body(push->world, push->solid).bounds, vec_times(move, -1));
    hmki_list_crowd(push, way, max64(abs64(move.x), abs64(move.y)) + 1);
    for (size_t i = 0; i < push->listed_count; i++) {
        const body_stance *stance = hmki_current_stance(push->world, push->listed[i]);
        if (stance->ride.is_borne && continues_ride(push, &stance->ride, move)) {
            hmki_try_move(push, push->listed[i],
                          vec_minus(widen(stance->ride.goal), widen(stance->at)));
        }
    }
    push->world->stances[push->solid].pushed_at = push->time;
    clear_list(push);
}
