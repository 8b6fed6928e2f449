/* The normal of a surface that was hit. */
#ifndef HMKI_SURFACE_NORMAL_H
#define HMKI_SURFACE_NORMAL_H

#include "core/shape/placed.h"

/* The normal of A's surface, for B that is free but would meet A after the unit move `step`. */
hmk_vecf hmki_surface_normal(const placed_shape *a, const placed_shape *b, wide_vec step);

#endif
