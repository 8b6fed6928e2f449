#include "core/world/movement/bearer.h"

#include "core/shape/shared_pixels.h"
#include "core/world/movement/stance.h"

/* All else that a rider stands on. */
typedef struct {
    const push_state *push;
    const obstacle *floor, *rider;
    uint32_t old_bearer;
    const body_ride *ride; /* if not NULL, its earlier pieces are left out */
    bool has_old_bearer, has_immovable;
    int64_t total_support, most_support;
    uint32_t strongest;
} other_floors;

static wide_vec one_down(const push_state *push) {
    return (wide_vec){0, -up_of(push->options)};
}

/* How many pixels the rider rests on. A circle can rest on a sliver, which counts as 1. */
static int64_t support_of(const push_state *push, const obstacle *floor, const obstacle *rider) {
    const placed_shape sunk = shape_moved(&rider->shape, one_down(push));
    return max64(hmki_shared_count(&floor->shape, &sunk) -
                     hmki_shared_count(&floor->shape, &rider->shape),
                 1);
}

static bool note_other_floor(void *state, const obstacle *found) {
    other_floors *others = state;
    const push_state *push = others->push;
    const uint32_t slot = slot_of_obstacle(found);
    const bool is_earlier_piece =
        others->ride &&
        is_since(push->world, push->world->stances[slot].pushed_at, others->ride->time);
    if (found->id == others->floor->id || is_earlier_piece ||
        !stands_on(push, found, others->rider)) {
        return true;
    }
    const int64_t support = support_of(push, found, others->rider);
    others->has_old_bearer |= slot == others->old_bearer;
    others->has_immovable |= slot != push->solid && !is_movable(push, slot);
    others->total_support += support;
    if (support > others->most_support ||
        (support == others->most_support && slot < others->strongest)) {
        others->most_support = support;
        others->strongest = slot;
    }
    return true;
}

static other_floors find_other_floors(const push_state *push, const obstacle *floor,
                                      const obstacle *rider, uint32_t old_bearer,
                                      const body_ride *ride) {
    other_floors others = {push, floor, rider, old_bearer, ride, .strongest = NO_SLOT};
    hmki_visit_around(push, slot_of_obstacle(rider), box_moved(rider->shape.bounds, one_down(push)),
                      note_other_floor, &others);
    return others;
}

/* The others count together, since ground is often made of tiles. */
static uint32_t choose_bearer(const push_state *push, const obstacle *floor, const obstacle *rider,
                              uint32_t old_bearer) {
    const uint32_t own = slot_of_obstacle(floor);
    /* A floor that is about to rise will lift the rider off all else. */
    if (push->way_up > 0 || (push->way_up == 0 && old_bearer == own)) {
        return own;
    }
    const other_floors others = find_other_floors(push, floor, rider, old_bearer, NULL);
    /* One that is about to sink will leave the rider on whatever stays. */
    if (push->way_up < 0) {
        return others.has_immovable ? others.strongest : own;
    }
    if (others.has_old_bearer) {
        return old_bearer;
    }
    return others.total_support == 0 || support_of(push, floor, rider) > others.total_support
               ? own
               : others.strongest;
}

bool hmki_carries(const push_state *push, const obstacle *floor, const obstacle *rider,
                  wide_vec step) {
    if (!stands_on(push, floor, rider)) {
        return false;
    }
    /* Another floor holds back a rider that would sink, so only a level step needs a choice. */
    if (step.y != 0) {
        return true;
    }
    body_stance *stance = hmki_current_stance(push->world, slot_of_obstacle(rider));
    stance->bearer = choose_bearer(push, floor, rider, stance->bearer);
    return stance->bearer == slot_of_obstacle(floor);
}

bool hmki_has_been_carried(const push_state *push, const obstacle *rider) {
    const body_stance *stance = hmki_current_stance(push->world, slot_of_obstacle(rider));
    if (!stance->ride.is_borne || stance->bearer == NO_SLOT) {
        return false;
    }
    const obstacle bearer = obstacle_in_slot(push->world, stance->bearer);
    return stands_on(push, &bearer, rider);
}

void hmki_share_rider(const push_state *push, const obstacle *piece, const obstacle *rider,
                      body_ride *ride) {
    const other_floors others = find_other_floors(push, piece, rider, NO_SLOT, ride);
    ride->support = saturate(ride->support + support_of(push, piece, rider));
    push->world->stances[slot_of_obstacle(rider)].bearer =
        ride->support > others.total_support ? slot_of_obstacle(piece) : others.strongest;
}
