/* At which steps of a straight path two masks' k-DOPs can meet. This is the slab method for a ray
 * and a convex shape. Along each axis, the projections overlap for one interval of the path. The
 * k-DOPs meet only where all 16 intervals do: from the latest entry to the earliest exit.
 *
 * It is plain C that compilers vectorise, and each kernel gets a copy in its own instructions. */
#ifndef HMKI_KDOP_SWEEP_H
#define HMKI_KDOP_SWEEP_H

#include "core/kernels/kernel.h"

/* B's lowest corner starts at `offset` from A's. The range may be a little too wide but is never
 * too narrow, so the floats' rounding cannot change an answer. */
HMKI_INLINE wide_range steps_within_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                          hmk_vec move) {
    HMKI_ASSERT((abs64(move.x) | abs64(move.y)) < LONGEST_KDOP_SWEEP);
    const float length = (float)(abs64(move.x) + abs64(move.y));
    const float slant = (float)(sign64(move.x) * sign64(move.y));
    int32_t enter = 0;
    int32_t leave = INT32_MAX;
    HMKI_KEEP_LOOP
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const float x = kdop_axis_x[axis];
        const float y = kdop_axis_y[axis];
        /* A slanting path is a staircase, which strays from its line by up to half a pixel in x and
         * as much the opposite way in y. The interval is widened by that, and by an eighth for
         * rounding. */
        const float lean = x * slant - y * slant * slant;
        const float stray = greater_float(lean, -lean) / 2 + 0.125F;
        const float start = x * (float)offset.x + y * (float)offset.y;
        const float low = (float)(a->kdop_low[axis] - b->kdop_high[axis]) - start - stray;
        const float high = (float)(a->kdop_high[axis] - b->kdop_low[axis]) - start + stray;
        /* Steps for each unit along the axis. The tiny term avoids a division by zero. */
        const float pace = length / (x * (float)move.x + y * (float)move.y + 0x1p-30F);
        const float sooner = lesser_float(low * pace, high * pace);
        const float later = greater_float(low * pace, high * pace);
        enter = max32(enter, (int32_t)lesser_float(greater_float(sooner, 0), 0x1p20F));
        leave = min32(leave, (int32_t)lesser_float(greater_float(later, -1), 0x1p20F));
    }
    return (wide_range){enter, leave + 1};
}

#endif
