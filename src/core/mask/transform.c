/* Flips, scaling and turns, in fixed point so that every machine picks the same pixels. */
#include "core/base/heap.h"
#include "core/bits/summary.h"

#include <hitmask/transform.h>

#include <float.h>

enum {
    POINT_ONE = 256,          /* points count in this fraction of a pixel */
    MATRIX_BITS = 32,         /* fraction bits of a matrix entry */
    IMAGE_BITS = 40,          /* and so of a mapped point */
    FARTHEST_IMAGE = 1 << 22, /* pixels; the most that fits beside those bits */
    TIE_BIAS = 1 << (40 - 16) /* outweighs the matrix's rounding, so that all ties go one way */
};

/* point -> to + matrix * (point - from) */
typedef struct {
    int64_t xx, xy, yx, yy;
    wide_vec from, to;
} affine_map;

typedef struct {
    affine_map forwards, backwards;
    bool is_upright; /* turned by a multiple of 90 degrees */
    bool joins_thin;
} fixed_transform;

/* factor * trig / TRIG_ONE, in two parts since the product can need 77 bits. */
static int64_t times_trig(int64_t factor, int64_t trig) {
    const int64_t split = 1 << 20;
    return factor / split * trig / (TRIG_ONE / split) + factor % split * trig / TRIG_ONE;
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

static hmk_status fix_transform(const hmk_transform *given, fixed_transform *out) {
    const hmk_transform t = given ? *given : (hmk_transform){0};
    const double both = one_if_zero(t.scale);
    const hmk_vecf scale = {both * one_if_zero(t.stretch.x), both * one_if_zero(t.stretch.y)};
    if (!is_valid_scale(both) || !is_valid_scale(scale.x) || !is_valid_scale(scale.y) ||
        !within(t.degrees, DBL_MAX) || !is_valid_point(t.pivot) || !is_valid_point(t.shift) ||
        !RESERVED_IS_ZERO(t)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (both > HMK_MAX_SIDE || scale.x > HMK_MAX_SIDE || scale.y > HMK_MAX_SIDE) {
        return HMK_ERROR_TOO_LARGE;
    }
    const fixed_angle angle = hmki_angle(t.degrees);
    const double one = (double)((int64_t)1 << MATRIX_BITS);
    const int64_t fx = t.flip_x ? -1 : 1;
    const int64_t fy = t.flip_y ? -1 : 1;
    const wide_vec pivot = fixed_point_of(t.pivot);
    const wide_vec moved = vec_plus(pivot, fixed_point_of(t.shift));
    const wide_vec grow = {nearest_integer(one * scale.x) * fx,
                           nearest_integer(one * scale.y) * fy};
    const wide_vec undo = {nearest_integer(one / scale.x) * fx,
                           nearest_integer(one / scale.y) * fy};
    out->forwards = (affine_map){times_trig(grow.x, angle.cosine),
                                 -times_trig(grow.y, angle.sine),
                                 times_trig(grow.x, angle.sine),
                                 times_trig(grow.y, angle.cosine),
                                 pivot,
                                 moved};
    out->backwards = (affine_map){times_trig(undo.x, angle.cosine),
                                  times_trig(undo.x, angle.sine),
                                  -times_trig(undo.y, angle.sine),
                                  times_trig(undo.y, angle.cosine),
                                  moved,
                                  pivot};
    out->is_upright = angle.sine == 0 || angle.cosine == 0;
    out->joins_thin = t.keep_thin && !(out->is_upright && scale.x >= 1 && scale.y >= 1);
    return HMK_OK;
}

/* One coordinate of a mapped point, with IMAGE_BITS of fraction. The terms may wrap, but their sum
 * is right whenever it fits; when it does not, it saturates. */
static int64_t map_coordinate(int64_t per_x, int64_t per_y, wide_vec point, int64_t to) {
    const double farthest = (double)((int64_t)FARTHEST_IMAGE << IMAGE_BITS);
    const double estimate = (double)per_x * (double)point.x + (double)per_y * (double)point.y;
    if (!within(estimate, farthest)) {
        return (int64_t)(estimate < 0 ? -farthest : farthest);
    }
    return (int64_t)((uint64_t)per_x * (uint64_t)point.x + (uint64_t)per_y * (uint64_t)point.y +
                     ((uint64_t)to << MATRIX_BITS));
}

static wide_vec map_point(const affine_map *map, wide_vec point) {
    point = vec_minus(point, map->from);
    return (wide_vec){map_coordinate(map->xx, map->xy, point, map->to.x),
                      map_coordinate(map->yx, map->yy, point, map->to.y)};
}

static wide_vec map_centre(const affine_map *map, int64_t x, int64_t y) {
    return map_point(map, (wide_vec){x * POINT_ONE + POINT_ONE / 2, y * POINT_ONE + POINT_ONE / 2});
}

static wide_vec pixel_under(wide_vec image) {
    return (wide_vec){(image.x + TIE_BIAS) >> IMAGE_BITS, (image.y + TIE_BIAS) >> IMAGE_BITS};
}

static wide_vec map_pixel(const affine_map *map, int64_t x, int64_t y) {
    return pixel_under(map_centre(map, x, y));
}

static wide_box with_pixel(wide_box box, wide_vec pixel) {
    return box_joined(box, (wide_box){pixel.x, pixel.y, pixel.x + 1, pixel.y + 1});
}

/* Whether a new column, or row, of an upright transform falls within the source. */
static bool line_samples(const fixed_transform *t, wide_box source, bool is_column, int64_t line) {
    const wide_vec from = map_pixel(&t->backwards, line, line);
    return is_column == (t->backwards.xx != 0) ? from.x >= source.x0 && from.x < source.x1
                                               : from.y >= source.y0 && from.y < source.y1;
}

/* Drops an end line that samples nothing, so that flips and quarter turns keep a mask's size. */
static void tighten_lines(const fixed_transform *t, wide_box source, bool are_columns,
                          int64_t *first, int64_t *end) {
    for (int i = 0; i < 2; i++) {
        *end -= *end - *first > 1 && !line_samples(t, source, are_columns, *end - 1);
        *first += *end - *first > 1 && !line_samples(t, source, are_columns, *first);
    }
}

static hmk_status transformed_extent(const fixed_transform *t, hmk_rect extent, wide_box *out) {
    const wide_box source = box_of_rect(extent);
    const hmk_status status = hmki_check_extent(source);
    if (status != HMK_OK) {
        return status;
    }
    wide_box box = {0, 0, 0, 0};
    wide_box centres = box;
    for (int corner = 0; corner < 4; corner++) {
        const wide_vec at = {corner & 1 ? source.x1 : source.x0,
                             corner & 2 ? source.y1 : source.y0};
        const wide_vec point = {at.x * POINT_ONE, at.y * POINT_ONE};
        box = with_pixel(box, pixel_under(map_point(&t->forwards, point)));
        centres =
            with_pixel(centres, map_pixel(&t->forwards, at.x - (corner & 1), at.y - (corner >> 1)));
    }
    if (t->is_upright) {
        tighten_lines(t, source, true, &box.x0, &box.x1);
        tighten_lines(t, source, false, &box.y0, &box.y1);
    }
    *out = t->joins_thin ? box_joined(box, centres) : box;
    return hmki_check_extent(*out);
}

static void sample_pixels(const fixed_transform *t, const hmk_mask *mask, hmk_mask *result) {
    const hmk_rect extent = result->extent;
    const wide_vec step = {t->backwards.xx * POINT_ONE, t->backwards.yx * POINT_ONE};
    for (int32_t x = 0; x < extent.w; x += 64) {
        const int32_t count = min32(extent.w - x, 64);
        for (int32_t y = 0; y < extent.h; y++) {
            wide_vec image = map_centre(&t->backwards, extent.x + x, extent.y + y);
            uint64_t word = 0;
            for (int32_t i = 0; i < count; i++, image = vec_plus(image, step)) {
                const wide_vec from = vec_minus(pixel_under(image), corner_of(mask));
                word |= (uint64_t)pixel_at(mask, from.x, from.y) << i;
            }
            *word_at(result, x / 64, y) = word;
        }
    }
}

static void draw_line(hmk_mask *mask, wide_vec from, wide_vec to) {
    const wide_vec by = vec_minus(to, from);
    const int64_t steps = max64(max64(abs64(by.x), abs64(by.y)), 1);
    for (int64_t i = 0; i <= steps; i++) {
        const int32_t x = (int32_t)(from.x + by.x * i / steps - mask->extent.x);
        const int32_t y = (int32_t)(from.y + by.y * i / steps - mask->extent.y);
        write_span(mask, y, (row_span){x, x + 1}, true);
    }
}

/* Joins where an edge pixel lands to where its solid neighbours do. */
static void join_neighbours(const fixed_transform *t, const hmk_mask *mask, wide_vec local,
                            hmk_mask *result) {
    const wide_vec at = vec_plus(local, corner_of(mask));
    const wide_vec landing = map_pixel(&t->forwards, at.x, at.y);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (pixel_at(mask, local.x + dx, local.y + dy)) {
                draw_line(result, landing, map_pixel(&t->forwards, at.x + dx, at.y + dy));
            }
        }
    }
}

static void join_thin_parts(const fixed_transform *t, const hmk_mask *mask, hmk_mask *result) {
    for (int64_t x = 0; x < mask->extent.w; x += 64) {
        for (int64_t y = 0; y < mask->extent.h; y++) {
            const uint64_t enclosed = pixels_from(mask, x - 1, y) & pixels_from(mask, x + 1, y) &
                                      pixels_from(mask, x, y - 1) & pixels_from(mask, x, y + 1);
            for (uint64_t edge = pixels_from(mask, x, y) & ~enclosed; edge; edge &= edge - 1) {
                join_neighbours(t, mask, (wide_vec){x + lowest_bit(edge), y}, result);
            }
        }
    }
}

hmk_status hmk_mask_transform(const hmk_mask *mask, const hmk_transform *transform,
                              hmk_mask **out) {
    if (!begin_making(out, mask)) {
        return HMK_ERROR_ARGUMENT;
    }
    fixed_transform t;
    wide_box extent;
    hmk_status status = fix_transform(transform, &t);
    status = status ? status : transformed_extent(&t, mask->extent, &extent);
    status = status ? status : hmki_new_mask(extent, &mask->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    sample_pixels(&t, mask, *out);
    if (t.joins_thin) {
        join_thin_parts(&t, mask, *out);
    }
    hmki_summarise(*out);
    return HMK_OK;
}

hmk_status hmk_transform_extent(const hmk_transform *transform, hmk_rect extent, hmk_rect *out) {
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    fixed_transform t;
    wide_box box;
    hmk_status status = fix_transform(transform, &t);
    status = status ? status : transformed_extent(&t, extent, &box);
    *out = status ? (hmk_rect){0, 0, 0, 0} : rect_of_box(box);
    return status;
}

hmk_status hmk_transform_sources(const hmk_transform *transform, hmk_vec first, size_t count,
                                 hmk_vec *sources) {
    fixed_transform t;
    const hmk_status status = sources ? fix_transform(transform, &t) : HMK_ERROR_ARGUMENT;
    for (size_t i = 0; status == HMK_OK && i < count; i++) {
        sources[i] = narrow(map_pixel(&t.backwards, first.x + (int64_t)i, first.y));
    }
    return status;
}
