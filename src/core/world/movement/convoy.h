/* A convoy is one or more leaders with all the bodies that they push or carry over one pixel.
 *
 * It is formed in three passes. First, whatever a leader pushes joins, and whatever those push.
 * Then whatever any member carries joins. Last, members are held back if something is in their
 * way, or if nothing that still moves pushes or carries them. The rest all move at once, so the
 * order in which they were found does not matter, and a chain of any length needs no recursion. */
#ifndef HMKI_CONVOY_H
#define HMKI_CONVOY_H

#include "core/world/movement/push_state.h"

/* Makes a body a leader of the next convoy. */
void hmki_add_leader(push_state *push, uint32_t slot);

/* Finds whom a unit step of the leaders takes along, and which of them are held. Nothing holds the
 * solid itself. */
void hmki_form_convoy(push_state *push, wide_vec step);

/* Moves those that are not held, which may be by zero, and ends the convoy. Returns false if a
 * leader was held. */
bool hmki_move_convoy(push_state *push, wide_vec step);

/* Takes a body and its convoys along one axis. Returns false if it was held on the way. */
bool hmki_lead_convoy(push_state *push, uint32_t leader, wide_vec move);

/* Takes a body and its convoys along x and then y, or else the other way round. If both ways are
 * blocked, nothing moves and it returns false. */
bool hmki_try_move(push_state *push, uint32_t leader, wide_vec move);

#endif
