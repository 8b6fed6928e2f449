#include "core/world/movement/ride.h"

#include "core/world/movement/convoy.h"
#include "core/world/movement/stance.h"

/* Whether another piece of the same lift began the ride. A solid that has been pushed since then is
 * in its next frame. */
static bool continues_ride(const push_state *push, const body_ride *ride, wide_vec move) {
    const hmk_world *world = push->world;
    return ride->by_x == move.x && ride->by_y == move.y && ride->time != push->time &&
           !is_since(world, world->stances[push->solid].pushed_at, ride->time);
}

void hmki_note_rides(push_state *push, wide_vec move, wide_vec step) {
    for (size_t i = push->leader_count; i < push->member_count; i++) {
        const uint32_t slot = push->members[i];
        body_stance *stance = hmki_stance(push->world, slot);
        if (list_once(push, slot) && !continues_ride(push, &stance->ride, move)) {
            stance->ride = (body_ride){narrow(vec_plus(widen(stance->at), move)), push->time,
                                       (int16_t)move.x, (int16_t)move.y, false};
        }
        stance->ride.is_borne |=
            (push->marks[slot] & IS_CARRIED) != 0 || step.y == up_of(push->options);
    }
}

void hmki_finish_rides(push_state *push, wide_vec move) {
    if (vec_is_zero(move)) {
        return;
    }
    const wide_box way =
        box_swept(placed_body(push->world, push->solid).bounds, vec_times(move, -1));
    hmki_list_around(push, push->solid, box_widened(way, 1));
    for (size_t i = 0; i < push->listed_count; i++) {
        const body_stance *stance = hmki_stance(push->world, push->listed[i]);
        if (stance->ride.is_borne && continues_ride(push, &stance->ride, move)) {
            hmki_try_move(push, push->listed[i],
                          vec_minus(widen(stance->ride.goal), widen(stance->at)));
        }
    }
    push->world->stances[push->solid].pushed_at = push->time;
    clear_list(push);
}
