/* A transform goes through three forms. fix_transform turns the caller's doubles into a pair of
 * point_maps in fixed point. pixel_map_of folds a mask's corner and the half pixel to a pixel's
 * centre into such a map, so that sampling needs only a multiply and an add. hmki_fit_transform
 * then finds the extent of the result. */
#include "core/pose/fixed_transform.h"

#include "core/base/memory.h"

#include <float.h>

enum {
    POINT_BITS = 8, /* bits of fraction in a pivot or a shift */
    POINT_ONE = 1 << POINT_BITS,
    FINE_BITS = MAP_BITS + POINT_BITS, /* bits of fraction in the matrix times such a point */
    FARTHEST_MAPPED = 1 << 22,         /* the most whole pixels that fit beside FINE_BITS */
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
    bool joins_thin;
} fixed_transform;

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
    const int64_t one = (int64_t)1 << MAP_BITS;
    if (scale == 1) {
        const wide_vec same = {angle.cosine * (one / TRIG_ONE), angle.sine * (one / TRIG_ONE)};
        return (scaled_angle){same, same};
    }
    const int64_t times = nearest_integer((double)one * scale);
    const int64_t over = nearest_integer((double)one / scale);
    return (scaled_angle){{times_trig(times, angle.cosine), times_trig(times, angle.sine)},
                          {times_trig(over, angle.cosine), times_trig(over, angle.sine)}};
}

HMKI_INLINE fixed_angle flipped_if(fixed_angle angle, bool flips) {
    return (fixed_angle){negated_if(angle.sine, flips), negated_if(angle.cosine, flips)};
}

HMKI_INLINE bool is_valid_point(hmk_vecf point) {
    return within(point.x, HMK_MAX_ORIGIN) && within(point.y, HMK_MAX_ORIGIN);
}

static wide_vec fixed_point_of(hmk_vecf point) {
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
    static const hmk_transform no_change = {0};
    const hmk_transform *t = given ? given : &no_change;
    if (HMKI_RARELY(!within(t->degrees, DBL_MAX))) {
        return HMK_ERROR_ARGUMENT;
    }
    /* The sine is slow, so it comes first, and the processor works on it during the checks below.
     */
    const fixed_angle angle = hmki_angle(t->degrees);
    const double both = one_if_zero(t->scale);
    const hmk_vecf scale = scales_of(t);
    if (HMKI_RARELY(!is_valid_point(t->pivot) || !is_valid_point(t->shift) ||
                    !RESERVED_IS_ZERO(*t))) {
        return HMK_ERROR_ARGUMENT;
    }
    if (HMKI_RARELY(!are_valid_scales(both, scale, HMK_MAX_SIDE))) {
        return are_valid_scales(both, scale, DBL_MAX) ? HMK_ERROR_TOO_LARGE : HMK_ERROR_ARGUMENT;
    }
    const scaled_angle x = scale_angle(flipped_if(angle, t->flip_x), scale.x);
    const scaled_angle y = scale_angle(flipped_if(angle, t->flip_y), scale.y);
    const wide_vec pivot = fixed_point_of(t->pivot);
    const wide_vec moved = vec_plus(pivot, fixed_point_of(t->shift));
    out->forwards = (point_map){x.times.x, -y.times.y, x.times.y, y.times.x, pivot, moved};
    out->backwards = (point_map){x.over.x, x.over.y, -y.over.y, y.over.x, moved, pivot};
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

/* How far from `to` a point lands, with FINE_BITS of fraction. It is in doubles, so it is inexact
 * but cannot wrap, and serves to notice when the integers would. */
HMKI_INLINE hmk_vecf rough_distance(const point_map *map, wide_vec point) {
    const hmk_vecf from = {(double)(point.x - map->from.x), (double)(point.y - map->from.y)};
    return (hmk_vecf){(double)map->xx * from.x + (double)map->xy * from.y,
                      (double)map->yx * from.x + (double)map->yy * from.y};
}

static bool is_in_range(double rough) {
    return within(rough, (double)((int64_t)FARTHEST_MAPPED << FINE_BITS));
}

/* Whether a point lands so far past the limits that its integers might wrap. One near the pivot
 * cannot, which spares most calls the doubles. */
HMKI_INLINE bool lands_out_of_range(const point_map *map, wide_vec point) {
    const int64_t pixels =
        (abs64(point.x - map->from.x) + abs64(point.y - map->from.y)) / POINT_ONE;
    if (pixels < HMK_MAX_SIDE / 2) {
        return false;
    }
    const hmk_vecf rough = rough_distance(map, point);
    return !is_in_range(rough.x) || !is_in_range(rough.y);
}

/* The box round where the pixels from (0, 0) to `last` land. */
HMKI_INLINE wide_box landing_box(const pixel_map *map, wide_vec last) {
    return pixels_in_reach(map_pixel(map, (wide_vec){0, 0}), mapped_reach(map, last));
}

/* For an upright transform: whether a new column, or row, maps back into the old extent. Only one
 * coordinate matters then, so any pixel of the line will do, such as (line, line). */
static bool line_samples(const pixel_map *backwards, hmk_rect extent, bool is_column,
                         int64_t line) {
    const wide_vec from = pixel_under(map_pixel(backwards, (wide_vec){line, line}));
    return is_column == (backwards->xx != 0) ? from.x >= 0 && from.x < extent.w
                                             : from.y >= 0 && from.y < extent.h;
}

/* The landing box can have one line too many at an end. Dropping such lines makes flips and quarter
 * turns keep a mask's size. */
static wide_range tightened(pixel_map backwards, hmk_rect extent, bool are_columns,
                            wide_range lines) {
    for (int i = 0; i < 2; i++) {
        lines.end -= lines.end - lines.first > 1 &&
                     !line_samples(&backwards, extent, are_columns, lines.end - 1);
        lines.first += lines.end - lines.first > 1 &&
                       !line_samples(&backwards, extent, are_columns, lines.first);
    }
    return lines;
}

hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out) {
    fixed_transform t;
    const hmk_status status = fix_transform(transform, &t);
    if (status != HMK_OK) {
        return status;
    }
    const wide_vec origin = {0, 0};
    const wide_vec corner = {(int64_t)extent.x * POINT_ONE, (int64_t)extent.y * POINT_ONE};
    const wide_vec half = {POINT_ONE / 2, POINT_ONE / 2};
    if (HMKI_RARELY(lands_out_of_range(&t.forwards, corner))) {
        return HMK_ERROR_TOO_LARGE;
    }
    const pixel_map backwards = pixel_map_of(&t.backwards, half, (wide_vec){extent.x, extent.y});
    pixel_map forwards = pixel_map_of(&t.forwards, corner, origin);
    wide_box box = landing_box(&forwards, (wide_vec){extent.w, extent.h});
    if (t.is_upright) {
        const wide_range x = tightened(backwards, extent, true, (wide_range){box.x0, box.x1});
        const wide_range y = tightened(backwards, extent, false, (wide_range){box.y0, box.y1});
        box = (wide_box){x.first, y.first, x.end, y.end};
    }
    /* `forwards` has mapped corners so far, and is now made to map centres. Thin lines are drawn
     * with it, so for them it is worked out anew, and the extent must hold where they land. */
    if (t.joins_thin) {
        forwards = pixel_map_of(&t.forwards, vec_plus(corner, half), origin);
        box = box_joined(box, landing_box(&forwards, (wide_vec){extent.w - 1, extent.h - 1}));
    } else {
        forwards.start_x += (uint64_t)((forwards.xx + forwards.xy) >> 1);
        forwards.start_y += (uint64_t)((forwards.yx + forwards.yy) >> 1);
    }
    if (HMKI_RARELY(!is_within_limits(box))) {
        return HMK_ERROR_TOO_LARGE;
    }
    *out = (fitted_transform){backwards, t.joins_thin, forwards, box};
    return HMK_OK;
}

hmk_status hmk_transform_extent(const hmk_transform *transform, hmk_rect extent, hmk_rect *out) {
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    fitted_transform fitted;
    hmk_status status = fix_transform(transform, &(fixed_transform){0});
    status = status ? status : hmki_check_extent(box_of_rect(extent));
    status = status ? status : hmki_fit_transform(transform, extent, &fitted);
    *out = status ? (hmk_rect){0, 0, 0, 0} : rect_of_box(fitted.extent);
    return status;
}

static int32_t saturated_pixel(int64_t pixel, double rough) {
    if (is_in_range(rough)) {
        return (int32_t)pixel;
    }
    return rough < 0 ? -FARTHEST_MAPPED : FARTHEST_MAPPED;
}

hmk_status hmk_transform_sources(const hmk_transform *transform, hmk_vec first, size_t count,
                                 hmk_vec *sources) {
    fixed_transform t;
    const hmk_status status = sources ? fix_transform(transform, &t) : HMK_ERROR_ARGUMENT;
    if (status != HMK_OK) {
        return status;
    }
    const wide_vec half = {POINT_ONE / 2, POINT_ONE / 2};
    const pixel_map map = pixel_map_of(&t.backwards, half, (wide_vec){0, 0});
    for (size_t i = 0; i < count; i++) {
        const wide_vec pixel = {first.x + (int64_t)i, first.y};
        const wide_vec source = pixel_under(map_pixel(&map, pixel));
        const hmk_vecf rough = rough_distance(
            &t.backwards, vec_plus((wide_vec){pixel.x * POINT_ONE, pixel.y * POINT_ONE}, half));
        sources[i] =
            (hmk_vec){saturated_pixel(source.x, rough.x), saturated_pixel(source.y, rough.y)};
    }
    return HMK_OK;
}
