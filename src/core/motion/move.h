/* Moving among obstacles, whether a list or a world holds them. */
#ifndef HMKI_MOVE_H
#define HMKI_MOVE_H

#include "core/motion/footing.h"

/* What a move is made among. Only a world has more than the obstacles. */
typedef struct {
    obstacle_source obstacles;
    bool stood;                /* at the end of its last move */
    const lost_footing *lost;  /* NULL if no shape has changed */
    const body_shover *shover; /* NULL if nothing is to be shoved */
} move_surroundings;

/* Returns the footing that the body ends with, unless it is stuck. */
body_footing hmki_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by,
                       const move_surroundings *around, const hmk_move_options *options);

#endif
