/* Which of the things that a body stands on carries it: its bearer.
 *
 * The pieces of one lift are pushed one after the other, so halfway through a frame they are out of
 * line, and each in turn could seem to bear a rider most. So once something carries a rider, it
 * stays the bearer until the rider's next move, or until the rider has left it. */
#ifndef HMKI_BEARER_H
#define HMKI_BEARER_H

#include "core/world/movement/push_state.h"

static inline bool stands_on(const push_state *push, const obstacle *floor, const obstacle *rider) {
    return push->options->mode != HMK_MOVE_GLIDE &&
           stops_step(push, floor, rider, (wide_vec){0, -up_of(push->options)});
}

/* Whether `rider` stands on `floor`, and goes along when that makes the unit move `step`. If it had
 * no bearer, this chooses one. */
bool hmki_carries(const push_state *push, const obstacle *floor, const obstacle *rider,
                  wide_vec step);

/* Whether a lift has carried the rider since its last move, and it still stands on that bearer. */
bool hmki_has_been_carried(const push_state *push, const obstacle *rider);

/* Chooses the bearer of a rider on a piece of a lift, and adds the piece's support to its ride. */
void hmki_share_rider(const push_state *push, const obstacle *piece, const obstacle *rider,
                      body_ride *ride);

#endif
