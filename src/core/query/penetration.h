/* How far along x shape B must at least move to be free of A; see run_rows.h. The answer is zero
 * exactly when B is free, so it also serves as the test. */
#ifndef HMKI_PENETRATION_H
#define HMKI_PENETRATION_H

#include "core/query/run_rows.h"

penetration hmki_penetration(const placed_shape *a, const placed_shape *b);

/* The same without first trying the rows' longest runs, for a caller that has done so. */
penetration hmki_penetration_of_pixels(const placed_shape *a, const placed_shape *b);

#endif
