/* A ball that flies, bounces, slides and comes to rest. */
#ifndef HMKI_BOUNCE_H
#define HMKI_BOUNCE_H

#include "core/motion/footing.h"

#include <hitmask/world.h>

bool hmki_ball_is_valid(const hmk_ball *ball);

/* Takes a valid ball through one step from `ball->at`. `lost` may be NULL. Returns the footing that
 * the ball ends with, unless it is stuck. */
body_footing hmki_bounce(hmk_ball *ball, hmk_shape shape, obstacle_source obstacles,
                         const lost_footing *lost, const hmk_move_options *options);

#endif
