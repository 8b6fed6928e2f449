/* Two sets of many boxes, at less than the cost of trying each box with each. */
#ifndef HMKI_BOX_SETS_H
#define HMKI_BOX_SETS_H

#include "core/shape/placed.h"

/* Finds some pixel that they share, whatever the size of their bounds. */
bool hmki_box_sets_meet(const placed_shape *a, const placed_shape *b, wide_vec *pixel);

#endif
