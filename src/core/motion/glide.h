/* Moving as seen from above, where the part of a move along a wall is kept. */
#ifndef HMKI_GLIDE_H
#define HMKI_GLIDE_H

#include "core/motion/body.h"
#include "core/motion/subpixels.h"

/* Takes a free body through the rest of its step. Returns whether a wall turned or stopped it. */
bool hmki_glide(const moving_body *body, traveller *going, wide_vec velocity, int64_t nudge);

/* Whether a body that is pressed with `force` would get anywhere. */
bool hmki_would_glide(const moving_body *body, wide_vec at, wide_vec force);

#endif
