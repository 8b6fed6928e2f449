/* The normal of a surface that a moving shape has hit. surface_normal.c explains the method. */
#ifndef HMKI_SURFACE_NORMAL_H
#define HMKI_SURFACE_NORMAL_H

#include "core/query/minkowski_patch.h"

enum {
    EDGE_SEGMENTS = 6 /* how far the surface is followed to each side of the hit */
};

/* Whether a body is blocked once it has been moved from its place by `move`. */
typedef bool (*blocked_test)(const void *context, wide_vec move);

/* The moves that the normal at `move` can depend on. */
static inline wide_box moves_for_normal(wide_vec move) {
    return box_widened((wide_box){move.x, move.y, move.x + 1, move.y + 1}, EDGE_SEGMENTS);
}

/* An empty patch that holds those moves. */
static inline minkowski_patch patch_for_normal(wide_vec move) {
    return (minkowski_patch){.corner = {move.x - PATCH_SIDE / 2, move.y - PATCH_SIDE / 2}};
}

/* The normal, of any length, for a body that is free after `move` but blocked after a further unit
 * `step`. `is_blocked` is asked only about moves that the patch leaves in doubt. */
wide_vec hmki_edge_normal(const minkowski_patch *patch, wide_vec move, wide_vec step,
                          blocked_test is_blocked, const void *context);

/* Scales a normal to a length of 1. Most lie along an axis, and then need no square root. */
static inline hmk_vecf unit_of(wide_vec normal) {
    if ((normal.x == 0) | (normal.y == 0)) {
        return (hmk_vecf){(double)sign64(normal.x), (double)sign64(normal.y)};
    }
    return hmki_unit_vector((double)normal.x, (double)normal.y);
}

#endif
