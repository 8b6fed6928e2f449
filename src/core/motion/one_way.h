/* One-way obstacles, which block a body only when it comes at them from one side. The words here
 * are those of a ledge, which blocks from above. Any of the four sides can be "up".
 *
 * The rule is simple for a body that is outside the ledge: it cannot move down into it. A body that
 * is already inside, because it jumped from below, passes on. But one mask can hold many platforms,
 * such as all those of a level, and a body can be inside one while it lands on another:
 *
 *    before      after one pixel down
 *     o o o
 *   = X X X =      = X X X =         =  the ledge: two platforms in one mask
 *     o o o          o o o           o  the body
 *     o o o          o o o           X  pixels that they share
 *   = = = = =      = X X X =
 *
 * So for a body that is inside, the ledge is taken apart into platforms; see platforms.h.
 *
 * A one-way slope needs one more rule. Walking uphill is a move across, not down, yet the slope
 * must stop it so that the body climbs. The end of a platform must not stop such a move.
 *
 * In each call, `body` is where the body is before `move`. */
#ifndef HMKI_ONE_WAY_H
#define HMKI_ONE_WAY_H

#include "core/motion/platforms.h"

typedef enum {
    LEDGE_PASSES,
    LEDGE_IS_STEP, /* it does not block, but is low enough to step onto */
    LEDGE_BLOCKS
} ledge_contact;

/* Whether the move, in any direction, takes the body into a platform that it was not in. */
bool hmki_lands_on(const obstacle *ledge, const placed_shape *body, wide_vec move);

/* A move straight up passes, and a move downwards is blocked if it lands. A move across is blocked
 * if it enters a slope, which a rectangle never has, or the very platform that the body stands on,
 * as a foot that hangs over the brink can. If it enters the end of another by at most
 * `step_height`, that is a step. */
ledge_contact hmki_meet_ledge(const obstacle *ledge, const placed_shape *body, wide_vec move,
                              int64_t step_height);

static inline bool ledge_stops(const obstacle *ledge, const placed_shape *body, wide_vec move) {
    return hmki_meet_ledge(ledge, body, move, 0) == LEDGE_BLOCKS;
}

/* How deep the body is in those of the ledge's platforms that it is in by at most `most`. */
platform_depths hmki_depths_in_ledge(const obstacle *ledge, const placed_shape *body, int64_t most);

/* Finds the pixel on which a blocked move lands, for a body that is already inside the ledge. A
 * sweep reports the shared pixel of least y, which could then be at the body's head. Returns false
 * if the body was outside, so that the sweep's pixel is right. */
bool hmki_find_landing_pixel(const obstacle *ledge, const placed_shape *body, wide_vec move,
                             wide_vec *out);

/* The first of the steps [first, last] of a path that the ledge blocks, or -1. */
int64_t hmki_first_stop(const obstacle *ledge, const placed_shape *body, wide_vec move,
                        int64_t first, int64_t last);

#endif
