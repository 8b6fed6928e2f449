/* Walking along slopes and steps, a pixel at a time. */
#ifndef HMKI_SLIDE_H
#define HMKI_SLIDE_H

#include "core/motion/obstacles.h"

/* Moves a free body by whole pixels along slopes, and sets the mover's flags. */
wide_vec hmki_slide(const moving_body *body, wide_vec at, wide_vec move, bool is_pulled_down,
                    const hmk_move_options *options, hmk_mover *mover);

#endif
