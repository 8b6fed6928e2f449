/* A caller's transform as a pair of maps in fixed point, so that every machine picks the same
 * pixels.
 *
 * fix_transform turns the doubles into point_maps. pixel_map_of then folds a mask's corner and the
 * half pixel to a pixel's centre into such a map, so that sampling needs only a multiply and an
 * add. A crowd does this for each sprite in each frame, so it is all inlined. */
#ifndef HMKI_FIXED_TRANSFORM_H
#define HMKI_FIXED_TRANSFORM_H

#include "core/base/memory.h"
#include "core/bits/mapped_mask.h"

#include <float.h>
#include <hitmask/transform.h>

enum {
    POINT_BITS = 8, /* bits of fraction in a pivot or a shift */
    POINT_ONE = 1 << POINT_BITS,
    FINE_BITS = MAP_BITS + POINT_BITS, /* bits of fraction in the matrix times such a point */
    /* A point that lands exactly between two pixels is nudged by this. It outweighs the matrix's
     * rounding, so that all such ties go the same way. */
    TIE_BIAS = 1 << (FINE_BITS - 16)
};

/* Takes a point to `to` + matrix * (point - `from`). */
typedef struct {
    int64_t xx, xy, yx, yy;
    wide_vec from, to;
} point_map;

typedef struct {
    point_map forwards, backwards;
    bool is_upright; /* turned by a multiple of 90 degrees */
    bool joins_thin; /* `keep_thin` is set, and this transform could break a thin line */
    hmk_vecf scales; /* as scales_of gives them */
} fixed_transform;

static inline const hmk_transform *no_change_if_null(const hmk_transform *transform) {
    static const hmk_transform no_change = {0};
    return transform ? transform : &no_change;
}

static inline double one_if_zero(double factor) {
    return factor == 0 ? 1 : factor;
}

/* The whole factors along the mask's own x and y. */
static inline hmk_vecf scales_of(const hmk_transform *transform) {
    const double both = one_if_zero(transform->scale);
    return (hmk_vecf){both * one_if_zero(transform->stretch.x),
                      both * one_if_zero(transform->stretch.y)};
}

/* factor * trig / TRIG_ONE, in two parts since the product can need 77 bits. */
HMKI_INLINE int64_t times_trig(int64_t factor, int64_t trig) {
    const int64_t size = abs64(trig);
    const int64_t product =
        ((factor >> 20) * size >> (TRIG_BITS - 20)) + ((factor & 0xFFFFF) * size >> TRIG_BITS);
    return negated_if(product, trig < 0);
}

/* The cosine (x) and the sine (y), multiplied by one axis's scale for the forward map, and divided
 * by it for the backward one. */
typedef struct {
    wide_vec times, over;
} scaled_angle;

HMKI_INLINE scaled_angle scale_angle(fixed_angle angle, double scale) {
    if (scale == 1) {
        const wide_vec same = {angle.cosine * (MAP_ONE / TRIG_ONE),
                               angle.sine * (MAP_ONE / TRIG_ONE)};
        return (scaled_angle){same, same};
    }
    const int64_t times = nearest_integer((double)MAP_ONE * scale);
    const int64_t over = nearest_integer((double)MAP_ONE / scale);
    return (scaled_angle){{times_trig(times, angle.cosine), times_trig(times, angle.sine)},
                          {times_trig(over, angle.cosine), times_trig(over, angle.sine)}};
}

HMKI_INLINE fixed_angle flipped_if(fixed_angle angle, bool flips) {
    return (fixed_angle){negated_if(angle.sine, flips), negated_if(angle.cosine, flips)};
}

HMKI_INLINE bool is_valid_point(hmk_vecf point) {
    return within(point.x, HMK_MAX_ORIGIN) && within(point.y, HMK_MAX_ORIGIN);
}

HMKI_INLINE wide_vec fixed_point_of(hmk_vecf point) {
    const double one = POINT_ONE;
    return (wide_vec){nearest_integer(point.x * one), nearest_integer(point.y * one)};
}

HMKI_INLINE bool is_valid_scale(double scale, double most) {
    return scale >= 1.0 / 1024 && scale <= most;
}

HMKI_INLINE bool are_valid_scales(double both, hmk_vecf each, double most) {
    return is_valid_scale(both, most) && is_valid_scale(each.x, most) &&
           is_valid_scale(each.y, most);
}

HMKI_INLINE hmk_status fix_transform(const hmk_transform *given, fixed_transform *out) {
    const hmk_transform *t = no_change_if_null(given);
    if (HMKI_RARELY(!within(t->degrees, DBL_MAX))) {
        return HMK_ERROR_ARGUMENT;
    }
    /* The sine is slow, so it comes first, and the processor works on it during the checks below.
     */
    const fixed_angle angle = hmki_angle(t->degrees);
    /* Most sprites only turn, and then need none of the checks of scales. */
    const bool is_scaled = !bytes_are_zero(&t->scale, sizeof t->scale) ||
                           !bytes_are_zero(&t->stretch, sizeof t->stretch);
    const double both = one_if_zero(t->scale);
    const hmk_vecf scale = is_scaled ? scales_of(t) : (hmk_vecf){1, 1};
    if (HMKI_RARELY(!is_valid_point(t->pivot) || !is_valid_point(t->shift) ||
                    !RESERVED_IS_ZERO(*t))) {
        return HMK_ERROR_ARGUMENT;
    }
    if (is_scaled && !are_valid_scales(both, scale, HMK_MAX_SIDE)) {
        return are_valid_scales(both, scale, DBL_MAX) ? HMK_ERROR_TOO_LARGE : HMK_ERROR_ARGUMENT;
    }
    const scaled_angle x = scale_angle(flipped_if(angle, t->flip_x), scale.x);
    const scaled_angle y = scale_angle(flipped_if(angle, t->flip_y), scale.y);
    const wide_vec pivot = fixed_point_of(t->pivot);
    const wide_vec moved = vec_plus(pivot, fixed_point_of(t->shift));
    out->forwards = (point_map){x.times.x, -y.times.y, x.times.y, y.times.x, pivot, moved};
    out->backwards = (point_map){x.over.x, x.over.y, -y.over.y, y.over.x, moved, pivot};
    out->scales = scale;
    out->is_upright = angle.sine == 0 || angle.cosine == 0;
    out->joins_thin = t->keep_thin && !(out->is_upright && scale.x >= 1 && scale.y >= 1);
    return HMK_OK;
}

/* One coordinate of a mapped point, with MAP_BITS of fraction. The point's whole pixels and its
 * fraction are multiplied apart. Only the first product can wrap, and it is never shifted down, so
 * the wrapping cancels out. */
HMKI_INLINE uint64_t mapped_coordinate(int64_t per_x, int64_t per_y, wide_vec point, int64_t to) {
    const int64_t within_pixel =
        per_x * (point.x & (POINT_ONE - 1)) + per_y * (point.y & (POINT_ONE - 1));
    return (uint64_t)per_x * (uint64_t)(point.x >> POINT_BITS) +
           (uint64_t)per_y * (uint64_t)(point.y >> POINT_BITS) +
           (uint64_t)((within_pixel + TIE_BIAS) >> POINT_BITS) +
           ((uint64_t)to << (MAP_BITS - POINT_BITS));
}

/* The pixel_map that takes pixel (0, 0) to where `map` takes the point `first`. Its results count
 * from the pixel `origin`. */
HMKI_INLINE pixel_map pixel_map_of(const point_map *map, wide_vec first, wide_vec origin) {
    const wide_vec point = vec_minus(first, map->from);
    const wide_vec to = {map->to.x - origin.x * POINT_ONE, map->to.y - origin.y * POINT_ONE};
    return (pixel_map){map->xx,
                       map->xy,
                       map->yx,
                       map->yy,
                       mapped_coordinate(map->xx, map->xy, point, to.x),
                       mapped_coordinate(map->yx, map->yy, point, to.y)};
}

/* A mask's lowest corner, as a point. */
HMKI_INLINE wide_vec corner_point(hmk_rect extent) {
    return (wide_vec){(int64_t)extent.x * POINT_ONE, (int64_t)extent.y * POINT_ONE};
}

/* From a new pixel's centre to the local pixel of the mask under it. */
HMKI_INLINE pixel_map sampling_map(const fixed_transform *t, hmk_rect extent) {
    return pixel_map_of(&t->backwards, (wide_vec){POINT_ONE / 2, POINT_ONE / 2},
                        (wide_vec){extent.x, extent.y});
}

#endif
