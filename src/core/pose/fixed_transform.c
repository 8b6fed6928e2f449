#include "core/pose/fixed_transform.h"

#include "core/base/heap.h"

#include <float.h>

enum {
    POINT_BITS = 8, /* fraction bits of a pivot or a shift */
    POINT_ONE = 1 << POINT_BITS,
    FINE_BITS = MAP_BITS + POINT_BITS, /* and so of a mapped point */
    FARTHEST_IMAGE = 1 << 22,          /* pixels; the most that fits beside those bits */
    TIE_BIAS = 1 << (FINE_BITS - 16)   /* outweighs the matrix's rounding, so all ties go one way */
};

/* point -> to + matrix * (point - from) */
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
    return trig < 0 ? -product : product;
}

/* The cosine (x) and the sine (y), both times a positive scale, and negated for a flip. */
HMKI_INLINE wide_vec scaled_angle(fixed_angle angle, double fixed_scale, bool flips) {
    const int64_t factor = (int64_t)(fixed_scale + 0.5);
    const int64_t sign = flips ? -1 : 1;
    return (wide_vec){times_trig(factor, angle.cosine) * sign,
                      times_trig(factor, angle.sine) * sign};
}

static bool is_valid_point(hmk_vecf point) {
    return within(point.x, HMK_MAX_ORIGIN) && within(point.y, HMK_MAX_ORIGIN);
}

static wide_vec fixed_point_of(hmk_vecf point) {
    return (wide_vec){nearest_integer(point.x * POINT_ONE), nearest_integer(point.y * POINT_ONE)};
}

static double one_if_zero(double factor) {
    return factor == 0 ? 1 : factor;
}

static bool is_valid_scale(double scale) {
    return scale >= 1.0 / 1024 && scale <= DBL_MAX;
}

HMKI_INLINE hmk_status fix_transform(const hmk_transform *given, fixed_transform *out) {
    static const hmk_transform no_change;
    const hmk_transform *t = given ? given : &no_change;
    const double both = one_if_zero(t->scale);
    const hmk_vecf scale = {both * one_if_zero(t->stretch.x), both * one_if_zero(t->stretch.y)};
    if (!is_valid_scale(both) || !is_valid_scale(scale.x) || !is_valid_scale(scale.y) ||
        !within(t->degrees, DBL_MAX) || !is_valid_point(t->pivot) || !is_valid_point(t->shift) ||
        !RESERVED_IS_ZERO(*t)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (both > HMK_MAX_SIDE || scale.x > HMK_MAX_SIDE || scale.y > HMK_MAX_SIDE) {
        return HMK_ERROR_TOO_LARGE;
    }
    const fixed_angle angle = hmki_angle(t->degrees);
    const double one = (double)((int64_t)1 << MAP_BITS);
    const wide_vec out_x = scaled_angle(angle, one * scale.x, t->flip_x);
    const wide_vec out_y = scaled_angle(angle, one * scale.y, t->flip_y);
    const wide_vec in_x = scaled_angle(angle, one / scale.x, t->flip_x);
    const wide_vec in_y = scaled_angle(angle, one / scale.y, t->flip_y);
    const wide_vec pivot = fixed_point_of(t->pivot);
    const wide_vec moved = vec_plus(pivot, fixed_point_of(t->shift));
    out->forwards = (point_map){out_x.x, -out_y.y, out_x.y, out_y.x, pivot, moved};
    out->backwards = (point_map){in_x.x, in_x.y, -in_y.y, in_y.x, moved, pivot};
    out->is_upright = angle.sine == 0 || angle.cosine == 0;
    out->joins_thin = t->keep_thin && !(out->is_upright && scale.x >= 1 && scale.y >= 1);
    return HMK_OK;
}

/* One coordinate of a point's image. Only whole pixels of the point are multiplied with wrapping,
 * so the bits that are dropped never matter to the pixel under it. */
HMKI_INLINE uint64_t image_coordinate(int64_t per_x, int64_t per_y, wide_vec point, int64_t to) {
    const int64_t within_pixel =
        per_x * (point.x & (POINT_ONE - 1)) + per_y * (point.y & (POINT_ONE - 1));
    return (uint64_t)per_x * (uint64_t)(point.x >> POINT_BITS) +
           (uint64_t)per_y * (uint64_t)(point.y >> POINT_BITS) +
           (uint64_t)((within_pixel + TIE_BIAS) >> POINT_BITS) +
           ((uint64_t)to << (MAP_BITS - POINT_BITS));
}

/* The map that takes pixel (0, 0) to where the point `first` goes, counted from pixel `origin`. */
HMKI_INLINE pixel_map pixel_map_of(const point_map *map, wide_vec first, wide_vec origin) {
    const wide_vec point = vec_minus(first, map->from);
    const wide_vec to = {map->to.x - origin.x * POINT_ONE, map->to.y - origin.y * POINT_ONE};
    return (pixel_map){map->xx,
                       map->xy,
                       map->yx,
                       map->yy,
                       image_coordinate(map->xx, map->xy, point, to.x),
                       image_coordinate(map->yx, map->yy, point, to.y)};
}

/* How far from `to` a point's image lies, with FINE_BITS of fraction. It cannot wrap. */
HMKI_INLINE hmk_vecf rough_distance(const point_map *map, wide_vec point) {
    const hmk_vecf from = {(double)(point.x - map->from.x), (double)(point.y - map->from.y)};
    return (hmk_vecf){(double)map->xx * from.x + (double)map->xy * from.y,
                      (double)map->yx * from.x + (double)map->yy * from.y};
}

static bool is_in_range(double rough) {
    return within(rough, (double)((int64_t)FARTHEST_IMAGE << FINE_BITS));
}

/* The box round where the pixels from (0, 0) to `last` land. */
HMKI_INLINE wide_box landing_box(const pixel_map *map, wide_vec last) {
    return pixels_in_reach(image_of(map, (wide_vec){0, 0}), image_reach(map, last));
}

/* Whether a new column, or row, of an upright transform falls within the old extent. */
static bool line_samples(const pixel_map *backwards, hmk_rect extent, bool is_column,
                         int64_t line) {
    const wide_vec from = pixel_of_image(image_of(backwards, (wide_vec){line, line}));
    return is_column == (backwards->xx != 0) ? from.x >= 0 && from.x < extent.w
                                             : from.y >= 0 && from.y < extent.h;
}

/* Drops an end line that samples nothing, so that flips and quarter turns keep a mask's size. */
static void tighten_lines(const pixel_map *backwards, hmk_rect extent, bool are_columns,
                          int64_t *first, int64_t *end) {
    for (int i = 0; i < 2; i++) {
        *end -= *end - *first > 1 && !line_samples(backwards, extent, are_columns, *end - 1);
        *first += *end - *first > 1 && !line_samples(backwards, extent, are_columns, *first);
    }
}

static hmk_status fit_transform(const fixed_transform *t, hmk_rect extent, fitted_transform *out) {
    const wide_vec origin = {0, 0};
    const wide_vec corner = {(int64_t)extent.x * POINT_ONE, (int64_t)extent.y * POINT_ONE};
    const wide_vec half = {POINT_ONE / 2, POINT_ONE / 2};
    const hmk_vecf rough = rough_distance(&t->forwards, corner);
    if (!is_in_range(rough.x) || !is_in_range(rough.y)) {
        return HMK_ERROR_TOO_LARGE;
    }
    const pixel_map corners = pixel_map_of(&t->forwards, corner, origin);
    out->forwards = pixel_map_of(&t->forwards, vec_plus(corner, half), origin);
    out->backwards = pixel_map_of(&t->backwards, half, (wide_vec){extent.x, extent.y});
    out->joins_thin = t->joins_thin;
    wide_box box = landing_box(&corners, (wide_vec){extent.w, extent.h});
    if (t->is_upright) {
        tighten_lines(&out->backwards, extent, true, &box.x0, &box.x1);
        tighten_lines(&out->backwards, extent, false, &box.y0, &box.y1);
    }
    if (t->joins_thin) {
        box = box_joined(box, landing_box(&out->forwards, (wide_vec){extent.w - 1, extent.h - 1}));
    }
    out->extent = box;
    return hmki_check_extent(box);
}

hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out) {
    fixed_transform t;
    hmk_status status = fix_transform(transform, &t);
    status = status ? status : hmki_check_extent(box_of_rect(extent));
    return status ? status : fit_transform(&t, extent, out);
}

hmk_status hmk_transform_extent(const hmk_transform *transform, hmk_rect extent, hmk_rect *out) {
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    fitted_transform fitted;
    const hmk_status status = hmki_fit_transform(transform, extent, &fitted);
    *out = status ? (hmk_rect){0, 0, 0, 0} : rect_of_box(fitted.extent);
    return status;
}

static int32_t saturated_pixel(int64_t pixel, double rough) {
    if (is_in_range(rough)) {
        return (int32_t)pixel;
    }
    return rough < 0 ? -FARTHEST_IMAGE : FARTHEST_IMAGE;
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
        const wide_vec source = pixel_of_image(image_of(&map, pixel));
        const hmk_vecf rough = rough_distance(
            &t.backwards, vec_plus((wide_vec){pixel.x * POINT_ONE, pixel.y * POINT_ONE}, half));
        sources[i] =
            (hmk_vec){saturated_pixel(source.x, rough.x), saturated_pixel(source.y, rough.y)};
    }
    return HMK_OK;
}
