/* When two masks' hulls meet along a path. It is written for compilers to vectorise, and each
 * kernel gets its own copy in its own instructions. */
#ifndef HMKI_KDOP_SWEEP_H
#define HMKI_KDOP_SWEEP_H

#include "core/kernels/kernel.h"

HMKI_INLINE float lesser_float(float a, float b) {
    return a < b ? a : b;
}

HMKI_INLINE float greater_float(float a, float b) {
    return a > b ? a : b;
}

HMKI_INLINE wide_range steps_within_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                          hmk_vec move) {
    const float length = (float)(abs64(move.x) + abs64(move.y));
    const float slant = (float)(sign64(move.x) * sign64(move.y));
    int32_t enter = 0;
    int32_t leave = INT32_MAX;
    HMKI_KEEP_LOOP
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const float x = kdop_axis_x[axis];
        const float y = kdop_axis_y[axis];
        /* A slanting path strays from its line by at most half a pixel in x, and the opposite in y.
         * The eighth covers all rounding, so the answer is never too narrow. */
        const float lean = x * slant - y * slant * slant;
        const float stray = greater_float(lean, -lean) / 2 + 0.125F;
        const float start = x * (float)offset.x + y * (float)offset.y;
        const float low = (float)(a->kdop_low[axis] - b->kdop_high[axis]) - start - stray;
        const float high = (float)(a->kdop_high[axis] - b->kdop_low[axis]) - start + stray;
        /* The tiny term changes only a travel of zero, which then takes all but for ever. */
        const float pace = length / (x * (float)move.x + y * (float)move.y + 0x1p-30F);
        const float sooner = lesser_float(low * pace, high * pace);
        const float later = greater_float(low * pace, high * pace);
        enter = max32(enter, (int32_t)lesser_float(greater_float(sooner, 0), 0x1p20F));
        leave = min32(leave, (int32_t)lesser_float(greater_float(later, -1), 0x1p20F));
    }
    return (wide_range){enter, leave + 1};
}

#endif
