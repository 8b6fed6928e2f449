/* An overlap in full: its size, its place and its normal. */
#include "core/query/contact.h"

#include "core/query/separation.h"
#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

/* How the cardinal falls as B moves, summed over two rings of moves. One ring alone is too much
 * swayed by single pixels. Zero if it is level, or cannot be counted. */
static wide_vec fall_of_count(const placed_shape *a, const placed_shape *b) {
    static const struct {
        int8_t x, y, weight;
    } samples[] = {{1, 0, 2}, {0, 1, 2}, {1, 1, 1},  {1, -1, 1},
                   {2, 1, 1}, {1, 2, 1}, {2, -1, 1}, {1, -2, 1}};
    wide_vec fall = {0, 0};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        const placed_shape ahead = shape_moved(b, (wide_vec){samples[i].x, samples[i].y});
        const placed_shape behind = shape_moved(b, (wide_vec){-samples[i].x, -samples[i].y});
        const int64_t count_ahead = hmki_shared_count(a, &ahead);
        const int64_t count_behind = hmki_shared_count(a, &behind);
        if (count_ahead < 0 || count_behind < 0) {
            return (wide_vec){0, 0};
        }
        fall.x += (count_behind - count_ahead) * samples[i].weight * samples[i].x;
        fall.y += (count_behind - count_ahead) * samples[i].weight * samples[i].y;
    }
    return fall;
}

static bool is_zero_vec(wide_vec vec) {
    return vec.x == 0 && vec.y == 0;
}

/* From A's core to B's, where they are apart. For circles that is the normal, with no counting. */
static wide_vec gap_between_cores(const placed_shape *a, const placed_shape *b) {
    if (!has_pieces(a) || !has_pieces(b) || piece_count(a) != 1 || piece_count(b) != 1) {
        return (wide_vec){0, 0};
    }
    const wide_box p = hmki_piece(a, 0).core;
    const wide_box q = hmki_piece(b, 0).core;
    return (wide_vec){max64(q.x0 - p.x1, 0) - max64(p.x0 - q.x1, 0),
                      max64(q.y0 - p.y1, 0) - max64(p.y0 - q.y1, 0)};
}

/* The shortest move along an axis that parts the bounds. */
static wide_vec way_out_of_bounds(wide_box a, wide_box b) {
    const int64_t x = a.x1 - b.x0 <= b.x1 - a.x0 ? a.x1 - b.x0 : a.x0 - b.x1;
    const int64_t y = a.y1 - b.y0 <= b.y1 - a.y0 ? a.y1 - b.y0 : a.y0 - b.y1;
    return abs64(y) <= abs64(x) ? (wide_vec){0, y} : (wide_vec){x, 0};
}

hmk_vecf hmki_contact_normal(const placed_shape *a, const placed_shape *b) {
    wide_vec way = gap_between_cores(a, b);
    if (is_zero_vec(way)) {
        way = fall_of_count(a, b);
    }
    if (is_zero_vec(way)) {
        way = widen(hmki_separate(a, b, 0).move);
    }
    if (is_zero_vec(way)) {
        way = way_out_of_bounds(hmki_exact_bounds(a), hmki_exact_bounds(b));
    }
    return hmki_unit_vector((double)way.x, (double)way.y);
}

/* The shape's pixels, or an estimate of them if there are too many to count. */
static double solid_area(const placed_shape *shape) {
    const int64_t count = shape->mask ? shape->mask->count : hmki_shared_count(shape, shape);
    return count >= 0 ? (double)count : area_of_box(shape->bounds);
}

/* At most a shape's pixels, found without going through them. */
static double least_area(const placed_shape *shape) {
    double most = shape->mask ? (double)shape->mask->count : 0;
    for (size_t i = 0; has_pieces(shape) && i < piece_count(shape); i++) {
        const shape_piece piece = hmki_piece(shape, i);
        const double area = box_is_empty(piece.core) ? 2 * (double)(piece.radius * piece.radius)
                                                     : area_of_box(piece.core);
        most = area > most ? area : most;
    }
    return most;
}

/* The larger shape may be a whole level, so it is counted only if it might be the smaller. */
static double coverage_of(int64_t count, const placed_shape *a, const placed_shape *b) {
    const bool a_is_smaller = area_of_box(a->bounds) <= area_of_box(b->bounds);
    const placed_shape *larger = a_is_smaller ? b : a;
    const double first = solid_area(a_is_smaller ? a : b);
    const double second = least_area(larger) >= first ? first : solid_area(larger);
    return (double)count / (first < second ? first : second);
}

hmk_contact_result hmk_shape_contact(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at) {
    placed_shape first = place_shape(a, widen(a_at));
    placed_shape second = place_shape(b, widen(b_at));
    if (!hmki_shapes_meet(&first, &second)) {
        return (hmk_contact_result){0};
    }
    /* The centroid is summed from the bounds' corner, which decides how it rounds. */
    first.bounds = hmki_exact_bounds(&first);
    second.bounds = hmki_exact_bounds(&second);
    const shared_pixels shared = hmki_shared_pixels(&first, &second);
    hmk_contact_result result = {.hit = true, .count = shared.count};
    result.normal = hmki_contact_normal(&first, &second);
    if (shared.count <= 0) {
        const wide_box box = box_shared(first.bounds, second.bounds);
        result.bounds = rect_of_box(box);
        result.centroid = (hmk_vecf){(double)(box.x0 + box.x1) / 2, (double)(box.y0 + box.y1) / 2};
        return result;
    }
    result.coverage = coverage_of(shared.count, &first, &second);
    result.bounds = rect_of_box(shared.bounds);
    result.centroid.x = (double)shared.base.x + 0.5 + (double)shared.sum.x / (double)shared.count;
    result.centroid.y = (double)shared.base.y + 0.5 + (double)shared.sum.y / (double)shared.count;
    return result;
}

hmk_contact_result hmk_contact(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return hmk_shape_contact(hmk_mask_shape(a), a_at, hmk_mask_shape(b), b_at);
}
