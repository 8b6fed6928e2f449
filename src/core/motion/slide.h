/* Walking along slopes and steps, a pixel at a time. */
#ifndef HMKI_SLIDE_H
#define HMKI_SLIDE_H

#include "core/motion/body.h"

/* Moves a free body by whole pixels along slopes, and sets the mover's flags. `pressing` has the
 * signs of the move that was asked for, which may have been less than a pixel. */
wide_vec hmki_slide(const moving_body *body, wide_vec at, wide_vec move, wide_vec pressing,
                    const hmk_move_options *options, hmk_mover *mover);

/* The move along y by which a walking body gets into the next column; 0 if none does. */
int64_t hmki_rise_to_walk(const moving_body *body, wide_vec at, int64_t side,
                          const hmk_move_options *options);

#endif
