/* The normal of a surface that was hit. */
#ifndef HMKI_SURFACE_NORMAL_H
#define HMKI_SURFACE_NORMAL_H

#include "core/shape/placed.h"

enum {
    EDGE_STEPS = 6 /* how far along a surface, each way, its normal is taken from */
};

/* Whether a body is blocked once it has been moved from its place by `move`. */
typedef bool (*blocked_test)(const void *context, wide_vec move);

/* The normal, of no set length, for a body that is free but blocked after the unit move `step`. */
wide_vec hmki_edge_normal(blocked_test is_blocked, const void *context, wide_vec step);

static inline hmk_vecf unit_of(wide_vec normal) {
    return hmki_unit_vector((double)normal.x, (double)normal.y);
}

/* The normal of A's surface, for B that is free but would meet A after the unit move `step`. */
hmk_vecf hmki_surface_normal(const placed_shape *a, const placed_shape *b, wide_vec step);

#endif
