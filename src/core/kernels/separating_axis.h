/* The separating axis test. Two shapes are apart if their projections onto some axis are. The axes
 * tried are those of the larger mask's k-DOP, so its projections are known. Seen from the smaller
 * mask, such an axis can point any way. It is split into a diagonal and a remainder along x or y,
 * and the projections onto those are the first four of the smaller mask's k-DOP.
 *
 * A shared pixel's centre would lie in a solid square of each mask. So it is enough to keep those
 * squares apart, and sampling needs no margin. Only the floats' rounding does. The margin is many
 * times that, so no answer depends on how a compiler or a processor rounds.
 *
 * It is plain C that compilers vectorise, and each kernel gets a copy in its own instructions. */
#ifndef HMKI_SEPARATING_AXIS_H
#define HMKI_SEPARATING_AXIS_H

#include "core/kernels/kernel.h"

#include <string.h>

/* Takes a point of one mask to the point of the other that lies over it. Points are in half pixels
 * from the centre of the local pixel (0, 0), so a k-DOP's two ends add up to its middle. */
typedef struct {
    float xx, xy, yx, yy, x, y;
    float unit; /* all those are multiplied by this, which spares a division */
} relative_map;

/* What a mask's solid squares cover along an axis, in half pixels. */
typedef struct {
    float middle, radius;
} float_projection;

/* These two work on the sign bit, which needs neither libm nor a branch. */
HMKI_INLINE float with_sign_of(float size, float sign) {
    uint32_t bits[2];
    memcpy(&bits[0], &size, sizeof size);
    memcpy(&bits[1], &sign, sizeof sign);
    bits[0] = (bits[0] & INT32_MAX) | (bits[1] & 0x80000000U);
    memcpy(&size, &bits[0], sizeof size);
    return size;
}

HMKI_INLINE float magnitude(float value) {
    return with_sign_of(value, 0);
}

HMKI_INLINE hmk_vecf in_half_pixels(wide_vec mapped) {
    return (hmk_vecf){(double)(mapped.x - MAP_ONE / 2) * (2.0 / MAP_ONE),
                      (double)(mapped.y - MAP_ONE / 2) * (2.0 / MAP_ONE)};
}

/* The inverse of one spot's map, and then the other's. */
HMKI_INLINE relative_map map_between(const mapped_spot *from, const mapped_spot *to) {
    const hmk_vecf from_x = {(double)from->map->xx, (double)from->map->xy};
    const hmk_vecf from_y = {(double)from->map->yx, (double)from->map->yy};
    const hmk_vecf to_x = {(double)to->map->xx, (double)to->map->xy};
    const hmk_vecf to_y = {(double)to->map->yx, (double)to->map->yy};
    const double over = 1 / ((double)MAP_ONE * MAP_ONE);
    const double unit = (from_x.x * from_y.y - from_x.y * from_y.x) * over;
    const double xx = (to_x.x * from_y.y - to_x.y * from_y.x) * over;
    const double xy = (to_x.y * from_x.x - to_x.x * from_x.y) * over;
    const double yx = (to_y.x * from_y.y - to_y.y * from_y.x) * over;
    const double yy = (to_y.y * from_x.x - to_y.x * from_x.y) * over;
    const hmk_vecf start = in_half_pixels(from->mapped);
    const hmk_vecf end = in_half_pixels(to->mapped);
    return (relative_map){(float)xx,
                          (float)xy,
                          (float)yx,
                          (float)yy,
                          (float)(end.x * unit - xx * start.x - xy * start.y),
                          (float)(end.y * unit - yx * start.x - yy * start.y),
                          (float)unit};
}

HMKI_INLINE float_projection projection_on_axis(const hmk_mask *mask, int axis) {
    const int32_t low = mask->kdop_low[axis];
    const int32_t high = mask->kdop_high[axis];
    const int32_t square = kdop_axis_x[axis] + max32(kdop_axis_y[axis], -kdop_axis_y[axis]);
    return (float_projection){(float)(low + high), (float)(high - low + square)};
}

HMKI_INLINE float_projection with_part(float_projection sum, float_projection part, float factor) {
    return (float_projection){sum.middle + part.middle * factor,
                              sum.radius + part.radius * magnitude(factor)};
}

/* The spots are of one and the same pixel, and neither mask is SIZE_HUGE. */
HMKI_INLINE bool has_separating_axis(const mapped_spot *small, const mapped_spot *large) {
    const relative_map map = map_between(small, large);
    const float_projection along_x = projection_on_axis(small->mask, 0);
    const float_projection along_y = projection_on_axis(small->mask, 1);
    const float_projection along_rising = projection_on_axis(small->mask, 2);
    const float_projection along_falling = projection_on_axis(small->mask, 3);
    const float size = (float)(small->mask->extent.w + small->mask->extent.h) * 0x1p-14F;
    const float gain = (greater_float(map.xx, -map.xx) + greater_float(map.xy, -map.xy)) +
                       (greater_float(map.yx, -map.yx) + greater_float(map.yy, -map.yy));
    const float margin = gain * size;
    int32_t apart = 0;
    HMKI_KEEP_LOOP
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const float x = kdop_axis_x[axis];
        const float y = kdop_axis_y[axis];
        /* In the small mask, the axis is rising * (1, 1) + falling * (1, -1). Equal parts of those
         * two make the remainder along x or y. */
        const float rising = x * ((map.xx + map.xy) / 2) + y * ((map.yx + map.yy) / 2);
        const float falling = x * ((map.xx - map.xy) / 2) + y * ((map.yx - map.yy) / 2);
        const float both = lesser_float(magnitude(rising), magnitude(falling));
        const float of_rising = with_sign_of(both, rising);
        const float of_falling = with_sign_of(both, falling);
        const float_projection own = projection_on_axis(large->mask, axis);
        float_projection seen = {x * map.x + y * map.y - own.middle * map.unit,
                                 (own.radius + 0.25F) * magnitude(map.unit) + margin};
        float_projection more = {along_rising.middle * (rising - of_rising),
                                 along_rising.radius * magnitude(rising - of_rising)};
        seen = with_part(seen, along_x, of_rising + of_falling);
        seen = with_part(seen, along_y, of_rising - of_falling);
        more = with_part(more, along_falling, falling - of_falling);
        apart |= -(magnitude(seen.middle + more.middle) > seen.radius + more.radius);
    }
    return apart != 0;
}

#endif
