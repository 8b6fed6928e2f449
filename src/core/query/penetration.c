#include "core/query/penetration.h"

#include "core/shape/shared_pixels.h"

enum {
    RUN_LOOKAHEAD = 512, /* a run is followed only this far, however wide a terrain is */
    WIDEST_DRAWN = 64 * WINDOW_WORDS / TILE_SIDE - 2 * RUN_LOOKAHEAD
};

static penetration penetration_of_ranges(wide_range a, wide_range b) {
    return (penetration){b.end - a.first, a.end - b.first};
}

/* The run that holds a set bit of a window. x and the result count from the window's left. */
static wide_range run_in_window(const bit_window *window, int64_t x, ptrdiff_t row) {
    const uint64_t *words = window->words + row;
    const int64_t stripes = (window->area.x1 - window->area.x0 + 63) / 64;
    int64_t right = x >> 6;
    int64_t left = right;
    uint64_t after = ~words[right * window->stride] & UINT64_MAX << (x & 63);
    uint64_t before = ~words[left * window->stride] & ~(UINT64_MAX << (x & 63));
    while (!after && ++right < stripes) {
        after = ~words[right * window->stride];
    }
    while (!before && left > 0) {
        before = ~words[--left * window->stride];
    }
    return (wide_range){before ? left * 64 + highest_bit(before) + 1 : 0,
                        right * 64 + (after ? lowest_bit(after) : 0)};
}

/* The deepest penetration in a tile's height of rows round a pixel, which cost no more to draw than
 * one row. It is zero if the shapes share no pixel there. */
static HMKI_NOINLINE penetration penetration_near(const placed_shape *a, const placed_shape *b,
                                                  wide_vec middle) {
    const wide_box near_middle = {middle.x - WIDEST_DRAWN / 2, middle.y - TILE_SIDE / 2,
                                  middle.x + WIDEST_DRAWN / 2, middle.y + TILE_SIDE / 2};
    const wide_box shared = box_shared(box_shared(a->bounds, b->bounds), near_middle);
    const wide_box area = box_shared(
        box_joined(a->bounds, b->bounds),
        (wide_box){shared.x0 - RUN_LOOKAHEAD, shared.y0, shared.x1 + RUN_LOOKAHEAD, shared.y1});
    uint64_t words[2][WINDOW_WORDS];
    const bit_window first = drawn_shape(a, area, words[0]);
    const bit_window second = drawn_shape(b, area, words[1]);
    penetration depth = {0, 0};
    for (ptrdiff_t row = 0; row < first.stride; row++) {
        for (int64_t x = shared.x0 - area.x0; x < shared.x1 - area.x0;) {
            const ptrdiff_t at = (ptrdiff_t)(x >> 6) * first.stride + row;
            const uint64_t word = (words[0][at] & words[1][at]) >> (x & 63);
            if (!word) {
                x = (x | 63) + 1;
                continue;
            }
            const wide_range p = run_in_window(&first, x + lowest_bit(word), row);
            const wide_range q = run_in_window(&second, x + lowest_bit(word), row);
            depth = deeper_of(depth, penetration_of_ranges(p, q));
            x = min64(p.end, q.end);
        }
    }
    return depth;
}

/* For poses and large box sets. A test of those costs about as much as drawing a few rows, so the
 * middle rows are tried first. */
static penetration penetration_of_drawings(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    const wide_vec middle = {(box.x0 + box.x1) >> 1, (box.y0 + box.y1) >> 1};
    const penetration depth = penetration_near(a, b, middle);
    if (depth.left > 0) {
        return depth;
    }
    return hmki_shapes_meet(a, b) ? penetration_near(a, b, hmki_first_shared_pixel(a, b)) : depth;
}

/* The run that holds a solid pixel of a mask, or of a shape that has pieces. */
HMKI_INLINE wide_range run_through(const placed_shape *shape, wide_vec pixel) {
    const hmk_mask *mask = shape->mask;
    if (mask) {
        const wide_vec corner = placed_corner(shape);
        const hmk_vec at = narrow(vec_minus(pixel, corner));
        row_range run = run_of_row(mask, at.y);
        if (at.x < run.first || at.x >= run.end) {
            run.first = find_pixel_back(mask, at.y, max32(at.x - RUN_LOOKAHEAD, 0), at.x, false);
            run.end =
                find_pixel(mask, at.y, at.x, min32(at.x + RUN_LOOKAHEAD, mask->extent.w), false);
        }
        return (wide_range){corner.x + run.first, corner.x + run.end};
    }
    wide_range run = {pixel.x, pixel.x + 1};
    for (size_t i = 0; i < piece_count(shape); i++) {
        const wide_range row = piece_row(hmki_piece(shape, i), pixel.y);
        if (row.first <= pixel.x && pixel.x < row.end) {
            run = (wide_range){min64(run.first, row.first), max64(run.end, row.end)};
        }
    }
    return run;
}

static penetration penetration_of_pieces(shape_piece a, shape_piece b) {
    if (!hmki_pieces_meet(a, b)) {
        return (penetration){0, 0};
    }
    const uint64_t radius = (uint64_t)(a.radius + b.radius);
    const uint64_t rise = (uint64_t)max64(max64(a.box.y0 - b.box.y1, b.box.y0 - a.box.y1), 0);
    const int64_t reach =
        radius ? (int64_t)hmki_square_root(radius * radius - rise * rise - 1) + 1 : 0;
    return penetration_of_ranges((wide_range){a.box.x0 - reach, a.box.x1 + reach},
                                 (wide_range){b.box.x0, b.box.x1});
}

static penetration penetration_of_all_pieces(const placed_shape *a, const placed_shape *b) {
    penetration depth = {0, 0};
    for (size_t i = 0; i < piece_count(a); i++) {
        const shape_piece piece = hmki_piece(a, i);
        for (size_t j = 0; boxes_meet(piece_bounds(piece), b->bounds) && j < piece_count(b); j++) {
            depth = deeper_of(depth, penetration_of_pieces(piece, hmki_piece(b, j)));
        }
    }
    return depth;
}

penetration hmki_penetration_of_pixels(const placed_shape *a, const placed_shape *b) {
    const penetration none = {0, 0};
    if (!boxes_meet(a->bounds, b->bounds)) {
        return none;
    }
    if (has_pieces(a) && has_pieces(b) && !has_many_boxes(b)) {
        return penetration_of_all_pieces(a, b);
    }
    if (has_pieces(a) && has_pieces(b) && !has_many_boxes(a)) {
        const penetration of_a = penetration_of_all_pieces(b, a);
        return (penetration){of_a.right, of_a.left};
    }
    if (wants_stand_in(a, b) || wants_stand_in(b, a)) {
        return penetration_of_drawings(a, b);
    }
    if (!hmki_shapes_meet(a, b)) {
        return none;
    }
    const wide_vec pixel = hmki_first_shared_pixel(a, b);
    return penetration_of_ranges(run_through(a, pixel), run_through(b, pixel));
}

penetration hmki_penetration(const placed_shape *a, const placed_shape *b) {
    if (a->mask && b->mask) {
        const run_rows runs[] = {runs_of_mask(a), runs_of_mask(b)};
        const penetration depth = hmki_penetration_of_runs(&runs[0], &runs[1], (wide_vec){0, 0});
        if (depth.left > 0) {
            return depth;
        }
    }
    return hmki_penetration_of_pixels(a, b);
}
