/* One-way obstacles, which block a body only when it comes at them from one side. The words here
 * are those of a ledge, which blocks from above. Any of the four sides can be "up".
 *
 * Call each flat part of a ledge a platform. For a single platform the rule is simple: it stops a
 * body that moves down into it from outside. A body that is already inside, because it jumped from
 * below, passes on. But one mask can hold many platforms, such as all those of a level, and a body
 * can be inside one while it lands on another:
 *
 *    before      after one pixel down
 *     o o o
 *   = X X X =      = X X X =         =  the ledge: two platforms in one mask
 *     o o o          o o o           o  the body
 *     o o o          o o o           X  pixels that they share
 *   = = = = =      = X X X =
 *
 * The body is inside the ledge both times, yet the lower platform must stop its feet.
 *
 * So the rule looks at the lowest pixel that the body shares with the ledge, measured on the body.
 * A move lands if that pixel is lower afterwards than before, or if there was none before. While a
 * body sinks through a platform, the lowest shared pixel never gets lower on the body, so it keeps
 * falling. When its feet enter a new platform, the lowest shared pixel jumps down to the feet, and
 * the move is stopped.
 *
 * A one-way slope needs one more rule. Walking uphill is a move across, not down, yet the slope
 * must stop it so that the body climbs. The end of a platform must not stop such a move. See
 * hmki_ledge_stops.
 *
 * In each call, `body` is where the body is before `move`. */
#ifndef HMKI_ONE_WAY_H
#define HMKI_ONE_WAY_H

#include "core/motion/obstacles.h"

/* Whether the move lands, by the rule above, whatever its direction. A rectangle or a circle is a
 * single platform, so no move from inside one lands. */
bool hmki_lands_on(const obstacle *ledge, const placed_shape *body, wide_vec move);

/* Whether the ledge blocks the move. A move straight up is never blocked, and a move downwards is
 * blocked if it lands. A move across is blocked if it enters a slope, which a rectangle never has.
 * That takes three things:
 *
 *   - the move lands;
 *   - raising its end by some amount, from 1 to 8 pixels, would avoid that landing;
 *   - the ledge goes on below the pixels that the body enters, on the side that the body came
 *     from, as a slope does and a platform's end does not.
 */
bool hmki_ledge_stops(const obstacle *ledge, const placed_shape *body, wide_vec move);

/* Whether the move lands, but raising its end by at most `rise` pixels would avoid that. The body
 * could then step up onto the ledge. */
bool hmki_is_step_up(const obstacle *ledge, const placed_shape *body, wide_vec move, int64_t rise);

/* Finds the pixel on which a blocked move lands, for a body that is already inside the ledge. A
 * sweep reports the shared pixel of least y, which could then be at the body's head. Returns false
 * if the body was outside, so that the sweep's pixel is right. */
bool hmki_find_landing_pixel(const obstacle *ledge, const placed_shape *body, wide_vec move,
                             wide_vec *out);

/* The first of the steps [first, last] of a path that the ledge blocks, or -1. */
int64_t hmki_first_stop(const obstacle *ledge, const placed_shape *body, wide_vec move,
                        int64_t first, int64_t last);

#endif
