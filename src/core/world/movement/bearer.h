/* Which of the things that a body stands on carries it: its bearer.
 *
 * The pieces of one lift are pushed one after the other, so halfway through a frame they are out of
 * line, and each in turn could seem to bear a rider most. The choice is therefore made when the
 * first of them asks, and holds until the rider's next move, or until it has left that bearer. */
#ifndef HMKI_BEARER_H
#define HMKI_BEARER_H

#include "core/world/movement/push_state.h"

/* Whether `rider` stands on `floor`, and goes along when that makes the unit move `step`. */
bool hmki_carries(const push_state *push, const obstacle *floor, const obstacle *rider,
                  wide_vec step);

#endif
