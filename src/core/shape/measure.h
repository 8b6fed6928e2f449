/* An overlap of any two shapes, summed for a contact. */
#ifndef HMKI_MEASURE_H
#define HMKI_MEASURE_H

#include "core/shape/placed.h"

/* The shapes must meet. The bounds are in the world, and the sum counts from the lowest corner of
 * what the shapes' bounds share. With too many pixels to go through, the count is -1; with too many
 * under any probe, the fall is zero. */
overlap_sums hmki_measure_overlap(const placed_shape *a, const placed_shape *b);

#endif
