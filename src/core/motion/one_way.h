/* When an obstacle with one blocking side stops a body. The words here are a ledge's, whose side is
 * its top, but any of the four sides can be "up". */
#ifndef HMKI_ONE_WAY_H
#define HMKI_ONE_WAY_H

#include "core/motion/obstacles.h"

/* Whether the body, once moved, is in the ledge lower on itself than it was before. So one that is
 * part way in falls on, but its feet still land while its head is in another part of the mask. */
bool hmki_lands_on(const obstacle *ledge, const placed_shape *body, wide_vec move);

/* Whether the ledge stops a move that goes down, or a short one across into its own slope. */
bool hmki_ledge_stops(const obstacle *ledge, const placed_shape *body, wide_vec move);

/* Whether a move across lands in the ledge, and would not if it ended at most `rise` higher. */
bool hmki_is_step_up(const obstacle *ledge, const placed_shape *body, wide_vec move, int64_t rise);

bool hmki_find_landing_pixel(const obstacle *ledge, const placed_shape *body, wide_vec move,
                             wide_vec *out);

/* hmki_first_hit, under the rule of hmki_ledge_stops. */
int64_t hmki_first_stop(const obstacle *ledge, const placed_shape *body, wide_vec move,
                        int64_t first, int64_t last);

#endif
