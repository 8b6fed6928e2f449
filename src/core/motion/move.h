/* Moving among obstacles, whether a list or a world holds them. */
#ifndef HMKI_MOVE_H
#define HMKI_MOVE_H

#include "core/motion/obstacles.h"

void hmki_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, obstacle_source obstacles,
               const hmk_move_options *options);

#endif
