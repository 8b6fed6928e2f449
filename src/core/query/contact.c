/* An overlap in full: its size, its place and its normal. */
#include "core/query/contact.h"

#include "core/query/separation.h"
#include "core/query/surface_normal.h"
#include "core/shape/drawing.h"
#include "core/shape/measure.h"
#include "core/shape/shared_pixels.h"

#include <float.h>

/* For two single pieces whose boxes are apart, the shortest vector from A's box to B's. Otherwise
 * zero. Where a circle is involved, that is the exact normal, and needs no gradient. */
HMKI_INLINE wide_vec gap_between_pieces(const placed_shape *a, const placed_shape *b) {
    if (!is_one_piece(a) || !is_one_piece(b)) {
        return (wide_vec){0, 0};
    }
    const wide_box p = hmki_piece(a, 0).box;
    const wide_box q = hmki_piece(b, 0).box;
    return (wide_vec){max64(q.x0 - p.x1, 0) - max64(p.x0 - q.x1, 0),
                      max64(q.y0 - p.y1, 0) - max64(p.y0 - q.y1, 0)};
}

/* The normal's direction where the gradient is zero, as it is for a buried sprite. */
static HMKI_NOINLINE wide_vec way_out(const placed_shape *a, const placed_shape *b) {
    const wide_vec way = widen(hmki_separate(a, b, 0).move);
    return vec_is_zero(way) ? way_out_of_bounds(hmki_exact_bounds(a), hmki_exact_bounds(b)) : way;
}

HMKI_INLINE hmk_vecf normal_from(wide_vec way, const placed_shape *a, const placed_shape *b) {
    return unit_of(vec_is_zero(way) ? way_out(a, b) : way);
}

hmk_vecf hmki_contact_normal(const placed_shape *a, const placed_shape *b) {
    const wide_vec gap = gap_between_pieces(a, b);
    if (!vec_is_zero(gap)) {
        return unit_of(gap);
    }
    overlap_sums sums;
    hmki_measure_overlap(a, b, &sums);
    return normal_from(vec_times(sums.gradient, -1), a, b);
}

/* A lower bound on the pixels of a shape that has pieces, found without drawing it. */
static double least_area(const placed_shape *shape) {
    double most = 0;
    for (size_t i = 0; i < piece_count(shape); i++) {
        const shape_piece piece = hmki_piece(shape, i);
        const double area = box_is_empty(piece.box) ? 2 * (double)(piece.radius * piece.radius)
                                                    : area_of_box(piece.box);
        most = area > most ? area : most;
    }
    return most;
}

/* The shape's pixels, or an estimate of them if there are too many to count. The shape may be a
 * whole level, so counting stops at `enough`. */
static HMKI_NOINLINE double drawn_area(const placed_shape *shape, double enough) {
    if (shape->shape.kind == HMK_SHAPE_RECT || !is_countable(shape->bounds)) {
        return area_of_box(shape->bounds);
    }
    if (has_pieces(shape) && least_area(shape) >= enough) {
        return enough;
    }
    const window_cover cover = cover_with_windows(shape->bounds, false);
    uint64_t words[WINDOW_WORDS];
    double count = 0;
    FOR_WINDOWS(area, cover) {
        const bit_window window = drawn_shape(shape, area, words);
        count += (double)count_window(&window);
        if (count >= enough) {
            break;
        }
    }
    return count;
}

HMKI_INLINE double solid_area(const placed_shape *shape, double enough) {
    return shape->mask ? (double)shape->mask->count : drawn_area(shape, enough);
}

HMKI_INLINE double smaller_area(const placed_shape *a, const placed_shape *b) {
    if (a->mask && b->mask) {
        return (double)min64(a->mask->count, b->mask->count);
    }
    const bool a_is_smaller = area_of_box(a->bounds) <= area_of_box(b->bounds);
    const double first = solid_area(a_is_smaller ? a : b, DBL_MAX);
    const double second = solid_area(a_is_smaller ? b : a, first);
    return first < second ? first : second;
}

/* The shapes must meet. Their bounds must be exact, because the centroid is summed from their
 * corner, and a pose has to round just as its mask would. */
HMKI_INLINE hmk_contact_result contact_of(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    overlap_sums sums;
    hmki_measure_overlap(a, b, &sums);
    const wide_vec gap = gap_between_pieces(a, b);
    hmk_contact_result result = {.hit = true, .count = sums.count};
    result.normal = normal_from(vec_is_zero(gap) ? vec_times(sums.gradient, -1) : gap, a, b);
    if (sums.count <= 0) {
        result.bounds = rect_of_box(box);
        result.centroid = (hmk_vecf){(double)(box.x0 + box.x1) / 2, (double)(box.y0 + box.y1) / 2};
        return result;
    }
    result.coverage = (double)sums.count / smaller_area(a, b);
    result.bounds = rect_of_box(box_moved(sums.bounds, (wide_vec){box.x0, box.y0}));
    result.centroid.x = (double)box.x0 + 0.5 + (double)sums.sum.x / (double)sums.count;
    result.centroid.y = (double)box.y0 + 0.5 + (double)sums.sum.y / (double)sums.count;
    return result;
}

hmk_contact_result hmk_shape_contact(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at) {
    placed_shape first = place_shape(a, widen(a_at));
    placed_shape second = place_shape(b, widen(b_at));
    if (!hmki_shapes_meet(&first, &second)) {
        return (hmk_contact_result){0};
    }
    first.bounds = hmki_exact_bounds(&first);
    second.bounds = hmki_exact_bounds(&second);
    return contact_of(&first, &second);
}

hmk_contact_result hmk_contact(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    if (!a || !b || !masks_overlap(a, b, corner_offset(a, a_at, b, b_at))) {
        return (hmk_contact_result){0};
    }
    const placed_shape first = place_mask(a, widen(a_at));
    const placed_shape second = place_mask(b, widen(b_at));
    return contact_of(&first, &second);
}
