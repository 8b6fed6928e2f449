#include "core/shape/measure.h"

#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

enum {
    BLOCKS_AT_ONCE = 4,
    MARGIN_ROWS = 2 * PROBE_REACH + BLOCK_ROWS_AT_ONCE /* drawn beyond a block's rows */
};

static wide_box shared_after(const placed_shape *a, const placed_shape *b, int64_t x, int64_t y) {
    return box_shared(a->bounds, box_moved(b->bounds, (wide_vec){x, y}));
}

/* The part of B that some probe can bring over A. */
static wide_box probed_area(const placed_shape *a, const placed_shape *b) {
    return box_shared(box_widened(a->bounds, PROBE_REACH), b->bounds);
}

static bool is_too_large(wide_box box) {
    return !box_is_empty(box) && !is_countable(box);
}

static bool probes_are_countable(const placed_shape *a, const placed_shape *b) {
    for (const count_probe *p = count_probes; p < count_probes + PROBES; p++) {
        if (is_too_large(shared_after(a, b, p->x, p->y)) ||
            is_too_large(shared_after(a, b, -p->x, -p->y))) {
            return false;
        }
    }
    return true;
}

/* Two rectangles share a rectangle, so their sums need no pixels. */
static overlap_sums measure_rects(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    const wide_vec size = {box.x1 - box.x0, box.y1 - box.y0};
    const int64_t count = size.x * size.y;
    overlap_sums sums = {count, {count * (size.x - 1) / 2, count * (size.y - 1) / 2}, {0, 0}, box};
    for (const count_probe *p = count_probes; p < count_probes + PROBES; p++) {
        const int64_t change = (int64_t)area_of_box(shared_after(a, b, p->x, p->y)) -
                               (int64_t)area_of_box(shared_after(a, b, -p->x, -p->y));
        add_to_gradient(&sums, p, change);
    }
    return sums;
}

/* rows_from, for a window. */
static shifted_rows rows_of_window(const bit_window *window, int64_t x, int64_t y) {
    const int32_t shift = (int32_t)((x - window->area.x0) & 63);
    const uint64_t *low = window_word(window, x, y);
    if (x - shift + 64 >= window->area.x1) {
        return (shifted_rows){low, low, shift, 64};
    }
    return (shifted_rows){low, low + window->stride, shift, 64 - shift};
}

/* Draws a shape's pixels in `area`, with empty rows after them for a kernel to run into. */
static bit_window drawn_with_margin(const placed_shape *shape, wide_box area, uint64_t *words) {
    bit_window window =
        empty_window((wide_box){area.x0, area.y0, area.x1, area.y1 + BLOCK_ROWS_AT_ONCE}, words);
    window.area = area;
    hmki_draw_shape(shape, &window);
    return window;
}

/* Draws four blocks' width of both shapes at a time. The sums count from `base`. */
static HMKI_NOINLINE overlap_sums measure_drawings(const placed_shape *a, const placed_shape *b,
                                                   wide_vec base) {
    const window_cover cover = {probed_area(a, b),
                                {(int64_t)BLOCKS_AT_ONCE * BLOCK_COLUMNS, BLOCK_ROWS}};
    uint64_t words[2][BLOCKS_AT_ONCE * (BLOCK_ROWS + MARGIN_ROWS)];
    overlap_sums sums = {0};
    FOR_WINDOWS(area, cover) {
        const wide_box wider = box_widened(area, PROBE_REACH);
        const bit_window first = drawn_with_margin(a, wider, words[0]);
        const bit_window second =
            drawn_with_margin(b, (wide_box){wider.x0, area.y0, wider.x1, area.y1}, words[1]);
        for (int64_t x = wider.x0; x + PROBE_REACH < area.x1; x += BLOCK_COLUMNS) {
            const block_pair block = {
                rows_of_window(&first, x, area.y0), rows_of_window(&second, x, area.y0),
                (int32_t)(area.y1 - area.y0), vec_minus((wide_vec){x, area.y0}, base)};
            current_kernel()->measure_block(&block, &sums);
        }
    }
    sums.bounds = box_moved(sums.bounds, base);
    return sums;
}

/* As rows_from, but the pixel may also lie a few pixels left of the mask or below it, as far as the
 * probes reach. Such rows read as empty, because each stripe follows the padding of whatever is
 * stored before it. */
static shifted_rows rows_from_margin(const hmk_mask *mask, int32_t x, int32_t y) {
    const uint64_t *first = word_at(mask, 0, y);
    return x < 0 ? (shifted_rows){first, first, 64, -x} : rows_from(mask, x, y);
}

/* Two masks need no drawing, since the kernel reads their own rows. The sums count from `base`. */
static overlap_sums measure_masks(const placed_shape *a, const placed_shape *b, wide_vec base) {
    const wide_box area = probed_area(a, b);
    overlap_sums sums = {0};
    for (int64_t y = area.y0; y < area.y1; y += BLOCK_ROWS) {
        for (int64_t x = area.x0; x < area.x1; x += BLOCK_COLUMNS) {
            const wide_vec first = {x - PROBE_REACH, y};
            const wide_vec in_a = vec_minus(first, placed_corner(a));
            const wide_vec in_b = vec_minus(first, placed_corner(b));
            const block_pair block = {rows_from_margin(a->mask, (int32_t)in_a.x, (int32_t)in_a.y),
                                      rows_from_margin(b->mask, (int32_t)in_b.x, (int32_t)in_b.y),
                                      (int32_t)min64(area.y1 - y, BLOCK_ROWS),
                                      vec_minus(first, base)};
            current_kernel()->measure_block(&block, &sums);
        }
    }
    sums.bounds = box_moved(sums.bounds, base);
    return sums;
}

overlap_sums hmki_measure_overlap(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    if (a->mask && b->mask) {
        return measure_masks(a, b, (wide_vec){box.x0, box.y0});
    }
    overlap_sums sums = {0};
    const bool has_gradient = !has_pieces(a) || !has_pieces(b) || probes_are_countable(a, b);
    if (has_gradient || is_countable(box)) {
        const bool are_rects = a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT;
        sums = are_rects ? measure_rects(a, b) : measure_drawings(a, b, (wide_vec){box.x0, box.y0});
    }
    if (!has_gradient) {
        sums.gradient = (wide_vec){0, 0};
    }
    if (!is_countable(box)) {
        sums.count = -1;
    }
    return sums;
}
