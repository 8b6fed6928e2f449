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

/* Takes a point of one mask to the point of the other that lies over it, times `unit`. That factor
 * spares a division. Points are in half pixels from the centre of the local pixel (0, 0), so a
 * k-DOP's two ends add up to its middle. */
typedef struct {
    float xx, xy, yx, yy, x, y;
    float unit;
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
    const wide_vec from_centre = {mapped.x - MAP_ONE / 2, mapped.y - MAP_ONE / 2};
    return (hmk_vecf){(double)from_centre.x * (2.0 / MAP_ONE),
                      (double)from_centre.y * (2.0 / MAP_ONE)};
}

/* The inverse of one spot's map, and then the other's. */
HMKI_INLINE relative_map map_between(const mapped_spot *from, const mapped_spot *to) {
    const hmk_vecf from_x = {(double)from->map->xx, (double)from->map->xy};
    const hmk_vecf from_y = {(double)from->map->yx, (double)from->map->yy};
    const hmk_vecf to_x = {(double)to->map->xx, (double)to->map->xy};
    const hmk_vecf to_y = {(double)to->map->yx, (double)to->map->yy};
    const double to_whole = 1 / ((double)MAP_ONE * MAP_ONE);
    const double unit = (from_x.x * from_y.y - from_x.y * from_y.x) * to_whole;
    const double xx = (to_x.x * from_y.y - to_x.y * from_y.x) * to_whole;
    const double xy = (to_x.y * from_x.x - to_x.x * from_x.y) * to_whole;
    const double yx = (to_y.x * from_y.y - to_y.y * from_y.x) * to_whole;
    const double yy = (to_y.y * from_x.x - to_y.x * from_x.y) * to_whole;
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

HMKI_INLINE float_projection projection_times(float_projection part, float factor) {
    return (float_projection){part.middle * factor, part.radius * magnitude(factor)};
}

HMKI_INLINE float_projection projection_plus(float_projection a, float_projection b) {
    return (float_projection){a.middle + b.middle, a.radius + b.radius};
}

/* A mask's projections onto x, y, x + y and x - y. */
typedef struct {
    float_projection x, y, rising, falling;
} float_octagon;

/* Holds the projection onto rising * (1, 1) + falling * (1, -1). Equal parts of those two diagonals
 * make a direction along x or y, and one diagonal is left over. */
HMKI_INLINE float_projection octagon_along(const float_octagon *shape, float rising,
                                           float falling) {
    const float both = lesser_float(magnitude(rising), magnitude(falling));
    const float of_rising = with_sign_of(both, rising);
    const float of_falling = with_sign_of(both, falling);
    return projection_plus(projection_plus(projection_times(shape->x, of_rising + of_falling),
                                           projection_times(shape->y, of_rising - of_falling)),
                           projection_plus(projection_times(shape->rising, rising - of_rising),
                                           projection_times(shape->falling, falling - of_falling)));
}

/* Rounding errs by under 2^-20 of either mask's size, as the other sees it. The largest mask that
 * has a k-DOP makes that a thirtieth of a pixel. */
HMKI_INLINE float margin_of(const relative_map *map, const hmk_mask *smaller) {
    const float gain = (greater_float(map->xx, -map->xx) + greater_float(map->xy, -map->xy)) +
                       (greater_float(map->yx, -map->yx) + greater_float(map->yy, -map->yy));
    return gain * ((float)(smaller->extent.w + smaller->extent.h) * 0x1p-14F) +
           greater_float(map->unit, -map->unit) / 4;
}

/* The spots are of one and the same pixel, and neither mask is SIZE_HUGE. */
HMKI_INLINE bool has_separating_axis(const mapped_spot *smaller, const mapped_spot *larger) {
    const relative_map map = map_between(smaller, larger);
    const float_octagon octagon = {
        projection_on_axis(smaller->mask, 0), projection_on_axis(smaller->mask, 1),
        projection_on_axis(smaller->mask, 2), projection_on_axis(smaller->mask, 3)};
    const float margin = margin_of(&map, smaller->mask);
    int32_t apart = 0;
    HMKI_KEEP_LOOP
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const float x = kdop_axis_x[axis];
        const float y = kdop_axis_y[axis];
        const float_projection seen =
            octagon_along(&octagon, x * ((map.xx + map.xy) / 2) + y * ((map.yx + map.yy) / 2),
                          x * ((map.xx - map.xy) / 2) + y * ((map.yx - map.yy) / 2));
        const float_projection own =
            projection_times(projection_on_axis(larger->mask, axis), map.unit);
        const float distance = seen.middle + (x * map.x + y * map.y - own.middle);
        apart |= -(magnitude(distance) > seen.radius + (own.radius + margin));
    }
    return apart != 0;
}

#endif
