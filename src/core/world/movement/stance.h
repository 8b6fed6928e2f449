/* A stance is what the world remembers of how a body stood: its footing, and what carries it.
 *
 * It is noted at the end of each move, and goes along when a solid moves the body. Putting a body
 * somewhere must stay quick, so that does not touch it: a stance is simply out of date once the
 * body is no longer at its place. */
#ifndef HMKI_STANCE_H
#define HMKI_STANCE_H

#include "core/world/scope.h"

/* The body's stance, brought up to date. */
body_stance *hmki_current_stance(hmk_world *world, uint32_t slot);

/* Puts the body where its move has ended, and notes its stance there. */
void hmki_end_move(hmk_world *world, uint32_t slot, hmk_vec at, body_footing footing);

/* The footing that the body last had. A body that has made no move since it was put in its place is
 * judged by the bounds that its shape then had. */
body_footing hmki_last_footing(const hmk_world *world, uint32_t slot,
                               const hmk_move_options *options);

/* Whether a scope's body, or something near it, has changed shape since its stance was noted, or
 * the body was shoved. If so, `out` receives the footing to regain, and the scope is made ready for
 * that. */
bool hmki_find_lost_footing(world_scope *scope, const hmk_move_options *options, lost_footing *out);

/* Where a body that has lost its footing would regain it, as at the start of its next move. Returns
 * false if it has not lost it, or is stuck. */
bool hmki_place_to_regain_footing(const hmk_world *world, uint32_t slot,
                                  const hmk_move_options *options, hmk_vec *out);

/* Notes the footing of a body that something else has moved or passed through. It keeps its bearer
 * and its ride. If it stood, and is in no new ledge, it will still look for its floor. */
void hmki_measure_footing(hmk_world *world, uint32_t slot, const hmk_move_options *options);

/* The same, unless the body or a floor near it has a new shape. It then keeps the old footing,
 * which it has yet to regain. */
void hmki_update_footing(hmk_world *world, uint32_t slot, const hmk_move_options *options);

#endif
