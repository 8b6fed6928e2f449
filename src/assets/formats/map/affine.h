/* Placing things in a map. As in Tiled and LDtk, y points down, and angles are clockwise. */
#ifndef HITMASK_APP_MAP_AFFINE_H
#define HITMASK_APP_MAP_AFFINE_H

#include <hitmask/base.h>

/** Where 0,0 goes, and where a step along x and a step along y lead from there. */
typedef struct {
    hmk_vecf at, x, y;
} Affine;

typedef struct {
    double left, top, right, bottom;
} Box;

/** It holds nothing, and changes no box that it is joined with. */
Box box_none(void);
Box box_join(Box a, Box b);
Box box_moved(Box box, hmk_vecf by);

/** Whether they overlap or touch. */
bool boxes_meet(Box a, Box b);

/** Scales, and then moves. */
Affine affine_of(hmk_vecf at, hmk_vecf scale);

/** Turns about 0,0, and then moves. Quarter turns are exact. */
Affine affine_turned(hmk_vecf at, double degrees);

/** First `inner`, then `outer`. */
Affine affine_within(Affine inner, Affine outer);

/** False if it flattens everything. */
bool affine_invert(Affine affine, Affine *out);

hmk_vecf affine_apply(Affine affine, hmk_vecf point);

/** The bounds of where a box goes. */
Box affine_bounds(Affine affine, Box box);

#endif
