/* An overlap of any two shapes, summed for a contact. kernels/overlap_measure.h explains the
 * sums. */
#ifndef HMKI_MEASURE_H
#define HMKI_MEASURE_H

#include "core/shape/placed.h"

/* The shapes must meet. The result's `sum` and `bounds` count from the lowest corner of what the
 * shapes' bounds share, which keeps them small. If that area is too large to go through, the count
 * is -1, and if it is so after any probe, the gradient is zero. */
void hmki_measure_overlap(const placed_shape *a, const placed_shape *b, overlap_sums *out);

#endif
