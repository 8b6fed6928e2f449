/* The normal of a surface that was hit. */
#ifndef HMKI_SURFACE_NORMAL_H
#define HMKI_SURFACE_NORMAL_H

#include "core/query/minkowski_patch.h"

enum {
    EDGE_STEPS = 6 /* how far along a surface, each way, its normal is taken from */
};

/* Whether a body is blocked once it has been moved from its place by `move`. */
typedef bool (*blocked_test)(const void *context, wide_vec move);

/* The moves that the normal at `move` can depend on. */
static inline wide_box moves_for_normal(wide_vec move) {
    return box_widened((wide_box){move.x, move.y, move.x + 1, move.y + 1}, EDGE_STEPS);
}

/* An empty board that holds them. */
static inline minkowski_patch patch_for_normal(wide_vec move) {
    return (minkowski_patch){.corner = {move.x - PATCH_SIDE / 2, move.y - PATCH_SIDE / 2}};
}

/* The normal, of no set length, for a body that is free after `move` but blocked after a further
 * unit `step`. The test is asked only about what the board leaves open. */
wide_vec hmki_edge_normal(const minkowski_patch *patch, wide_vec move, wide_vec step,
                          blocked_test is_blocked, const void *context);

/* Most surfaces are flat, and then need no root. */
static inline hmk_vecf unit_of(wide_vec normal) {
    if (normal.x * normal.y == 0) {
        return (hmk_vecf){(double)sign64(normal.x), (double)sign64(normal.y)};
    }
    return hmki_unit_vector((double)normal.x, (double)normal.y);
}

#endif
