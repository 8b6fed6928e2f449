#include "core/pose/fitted_transform.h"

enum {
    FARTHEST_MAPPED = 1 << 22 /* the most whole pixels that fit beside FINE_BITS */
};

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

hmk_status hmki_fit_fixed(const fixed_transform *t, hmk_rect extent, fitted_transform *out) {
    const wide_vec origin = {0, 0};
    const wide_vec corner = corner_point(extent);
    const wide_vec half = {POINT_ONE / 2, POINT_ONE / 2};
    if (HMKI_RARELY(lands_out_of_range(&t->forwards, corner))) {
        return HMK_ERROR_TOO_LARGE;
    }
    const pixel_map backwards = sampling_map(t, extent);
    pixel_map forwards = pixel_map_of(&t->forwards, corner, origin);
    wide_box box = landing_box(&forwards, (wide_vec){extent.w, extent.h});
    if (t->is_upright) {
        const wide_range x = tightened(backwards, extent, true, (wide_range){box.x0, box.x1});
        const wide_range y = tightened(backwards, extent, false, (wide_range){box.y0, box.y1});
        box = (wide_box){x.first, y.first, x.end, y.end};
    }
    /* `forwards` has mapped corners so far, and is now made to map centres. Thin lines are drawn
     * with it, so for them it is worked out anew, and the extent must hold where they land. */
    if (t->joins_thin) {
        forwards = pixel_map_of(&t->forwards, vec_plus(corner, half), origin);
        box = box_joined(box, landing_box(&forwards, (wide_vec){extent.w - 1, extent.h - 1}));
    } else {
        forwards.start_x += (uint64_t)((forwards.xx + forwards.xy) >> 1);
        forwards.start_y += (uint64_t)((forwards.yx + forwards.yy) >> 1);
    }
    if (HMKI_RARELY(!is_within_limits(box))) {
        return HMK_ERROR_TOO_LARGE;
    }
    *out = (fitted_transform){backwards, forwards, box};
    return HMK_OK;
}

hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out) {
    fixed_transform t;
    const hmk_status status = fix_transform(transform, &t);
    return status ? status : hmki_fit_fixed(&t, extent, out);
}

hmk_status hmk_transform_extent(const hmk_transform *transform, hmk_rect extent, hmk_rect *out) {
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    fitted_transform fitted;
    fixed_transform t;
    hmk_status status = fix_transform(transform, &t);
    status = status ? status : hmki_check_extent(box_of_rect(extent));
    status = status ? status : hmki_fit_fixed(&t, extent, &fitted);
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
