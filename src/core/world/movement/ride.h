/* A lift of several pieces is pushed one piece at a time, and meanwhile they get in each other's
 * way. A piece that is still to move can stop a rider, and one that has moved can shove it.
 *
 * So the first piece that comes near a body begins a ride, which notes where the whole lift
 * would take the body. Other solids that move by just as much count as pieces of the same lift, and
 * each of them ends its push by trying to bring the riders there. */
#ifndef HMKI_RIDE_H
#define HMKI_RIDE_H

#include "core/world/movement/push_state.h"

/* Before the solid makes its move, chooses the bearers of those that stand on it. What rested on
 * the lift's earlier pieces counts towards this one. */
void hmki_weigh_riders(push_state *push, wide_vec move);

/* Notes the members of the solid's convoy, before they take a step of its whole `move`. */
void hmki_note_rides(push_state *push, wide_vec move, wide_vec step);

/* For a solid that has made its move. */
void hmki_finish_rides(push_state *push, wide_vec move);

#endif
