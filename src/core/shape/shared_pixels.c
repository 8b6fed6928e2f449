#include "core/shape/shared_pixels.h"

#include "core/shape/drawing.h"

wide_box hmki_shared_bounds(const placed_shape *a, const placed_shape *b) {
    wide_box bounds = {0, 0, 0, 0};
    if (!hmki_shapes_meet(a, b) || !is_countable(box_shared(a->bounds, b->bounds))) {
        return bounds;
    }
    const window_cover cover = cover_with_windows(box_shared(a->bounds, b->bounds), false);
    uint64_t words[2 * WINDOW_WORDS];
    FOR_WINDOWS(area, cover) {
        const bit_window window = drawn_overlap(a, b, area, words);
        bounds = box_joined(bounds, hmki_window_bounds(&window));
    }
    return bounds;
}

static HMKI_NOINLINE int64_t count_drawings(const placed_shape *a, const placed_shape *b) {
    const window_cover cover = cover_with_windows(box_shared(a->bounds, b->bounds), false);
    uint64_t words[2 * WINDOW_WORDS];
    int64_t count = 0;
    FOR_WINDOWS(area, cover) {
        const bit_window window = drawn_overlap(a, b, area, words);
        count += count_window(&window);
    }
    return count;
}

int64_t hmki_shared_count(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    if (box_is_empty(box)) {
        return 0;
    }
    if (a->mask && b->mask) {
        return masks_overlap_count(a->mask, b->mask, placed_offset(a, b));
    }
    if (!is_countable(box)) {
        return hmki_shapes_meet(a, b) ? -1 : 0;
    }
    if (a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT) {
        return (box.x1 - box.x0) * (box.y1 - box.y0);
    }
    /* A test that misses spares the drawing. For a large box set it would cost as much. */
    const bool may_share = has_many_boxes(a) || has_many_boxes(b) || hmki_shapes_meet(a, b);
    return may_share ? count_drawings(a, b) : 0;
}

/* One coordinate of where two pieces touch. It lies between the nearest points of their boxes, and
 * divides that gap in the ratio of the radii. */
static int64_t contact_along_axis(wide_range a, wide_range b, int64_t a_radius, int64_t b_radius) {
    const int64_t on_a = clamp64(b.first, a.first, a.end);
    const int64_t on_b = clamp64(on_a, b.first, b.end);
    return on_b + (on_a - on_b) * b_radius / max64(a_radius + b_radius, 1);
}

/* For shapes whose shared pixels cannot be searched, because there are none or too many. Each pair
 * of pieces that meet offers a pixel. Between rectangles, the lowest and then leftmost of those
 * wins. With a circle, the last pair wins. */
static wide_vec pixel_at_contact(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    wide_vec pixel = {box.x0, box.y0};
    bool is_found = false;
    for (size_t i = 0; has_pieces(a) && has_pieces(b) && i < piece_count(a); i++) {
        const shape_piece p = hmki_piece(a, i);
        for (size_t j = 0; j < piece_count(b); j++) {
            const shape_piece q = hmki_piece(b, j);
            if (!hmki_pieces_meet(p, q)) {
                continue;
            }
            const wide_vec at = {
                contact_along_axis((wide_range){p.box.x0, p.box.x1},
                                   (wide_range){q.box.x0, q.box.x1}, p.radius, q.radius),
                contact_along_axis((wide_range){p.box.y0, p.box.y1},
                                   (wide_range){q.box.y0, q.box.y1}, p.radius, q.radius)};
            const bool is_lower = at.y < pixel.y || (at.y == pixel.y && at.x < pixel.x);
            pixel = !is_found || is_lower || p.radius + q.radius > 0 ? at : pixel;
            is_found = true;
        }
    }
    return (wide_vec){clamp64(pixel.x, box.x0, box.x1 - 1), clamp64(pixel.y, box.y0, box.y1 - 1)};
}

/* The lowest row of A in which the two masks' spans meet. There must be one. Each batch is searched
 * without an early exit, so that compilers vectorise it. */
static int32_t first_row_with_spans_met(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    const mask_pair pair = clip_pair(a, b, offset);
    for (int32_t batch = 0;; batch += BATCH_ROWS) {
        const int16_t *left_first = left_ends(&pair, SPAN_FIRST, batch);
        const int16_t *left_end = left_ends(&pair, SPAN_END, batch);
        const int16_t *right_first = right_ends(&pair, SPAN_FIRST, batch);
        const int16_t *right_end = right_ends(&pair, SPAN_END, batch);
        int16_t rows_left = 0;
        HMKI_KEEP_LOOP
        for (int16_t i = 0; i < (int16_t)BATCH_ROWS; i++) {
            const int16_t first = max16((int16_t)(left_first[i] - pair.gap), right_first[i]);
            const int16_t end = min16((int16_t)(left_end[i] - pair.gap), right_end[i]);
            rows_left = max16(rows_left, (int16_t)((BATCH_ROWS - i) & -(first < end)));
        }
        if (rows_left > 0) {
            return max32(offset.y, 0) + batch + BATCH_ROWS - rows_left;
        }
    }
}

/* The masks must overlap, or the search would not end. Sweeps and separations ask this often, so it
 * reads the masks' own rows and draws nothing. */
static wide_vec first_pixel_of_masks(const placed_shape *a, const placed_shape *b) {
    const hmk_vec offset = narrow(placed_offset(a, b));
    for (int32_t y = first_row_with_spans_met(a->mask, b->mask, offset);; y++) {
        const row_range p = span_of_row(a->mask, y);
        const row_range q = span_of_row(b->mask, y - offset.y);
        const int32_t end = min32(p.end, q.end + offset.x);
        for (int32_t x = max32(p.first, q.first + offset.x); x < end; x += 64) {
            const uint64_t word =
                pixels_from(a->mask, x, y) & pixels_from(b->mask, x - offset.x, y - offset.y);
            if (word) {
                return vec_plus(placed_corner(a), (wide_vec){x + lowest_bit(word), y});
            }
        }
    }
}

/* The mask must meet the piece. Its spans lead straight to the pixel, with nothing drawn. */
static wide_vec first_pixel_under_piece(const placed_shape *shape, shape_piece piece) {
    const wide_vec corner = placed_corner(shape);
    for (int64_t y = max64(shape->bounds.y0, piece_bounds(piece).y0);; y++) {
        const int32_t row = (int32_t)(y - corner.y);
        const row_range span = span_of_row(shape->mask, row);
        const wide_range columns = piece_row(piece, y);
        const int32_t first = (int32_t)clamp64(columns.first - corner.x, span.first, span.end);
        const int32_t end = (int32_t)clamp64(columns.end - corner.x, span.first, span.end);
        const int32_t x = find_pixel(shape->mask, row, first, end, true);
        if (x < end) {
            return (wide_vec){corner.x + x, y};
        }
    }
}

/* Moves `first` to the window's first pixel, if that is in a lower row. */
static void find_lower_pixel(const bit_window *window, wide_vec *first) {
    const wide_box area = window->area;
    for (int64_t x = area.x0; x < area.x1; x += 64) {
        const uint64_t *word = window_word(window, x, area.y0);
        for (int64_t y = area.y0; y < min64(area.y1, first->y); y++, word++) {
            if (*word) {
                *first = (wide_vec){x + lowest_bit(*word), y};
            }
        }
    }
}

HMKI_NOINLINE bool hmki_find_shared_pixel(const placed_shape *a, const placed_shape *b,
                                          wide_box within, wide_vec *out) {
    const window_cover cover =
        cover_with_windows(within, suits_short_windows(a) && suits_short_windows(b));
    uint64_t words[2 * WINDOW_WORDS];
    out->y = INT64_MAX;
    FOR_WINDOWS(area, cover) {
        if (out->y <= area.y0) {
            break;
        }
        const bit_window window = drawn_overlap(a, b, area, words);
        find_lower_pixel(&window, out);
    }
    return out->y != INT64_MAX;
}

wide_vec hmki_first_shared_pixel(const placed_shape *a, const placed_shape *b) {
    HMKI_ASSERT(hmki_shapes_meet(a, b));
    if (a->mask && b->mask) {
        return first_pixel_of_masks(a, b);
    }
    if (a->mask && is_one_piece(b)) {
        return first_pixel_under_piece(a, hmki_piece(b, 0));
    }
    if (b->mask && is_one_piece(a)) {
        return first_pixel_under_piece(b, hmki_piece(a, 0));
    }
    const wide_box box = box_shared(a->bounds, b->bounds);
    wide_vec pixel;
    return is_countable(box) && hmki_find_shared_pixel(a, b, box, &pixel) ? pixel
                                                                          : pixel_at_contact(a, b);
}
