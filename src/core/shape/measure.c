#include "core/shape/measure.h"

#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

enum {
    BLOCKS_AT_ONCE = 4,
    SLAB_ROWS = 32, /* of a wide overlap, that are judged together by their ends */
    MARGIN_ROWS = 2 * PROBE_REACH + BLOCK_ROWS_AT_ONCE /* drawn beyond a block's rows */
};

/* A kernel that rounds a block's rows up must not reach into the block above. */
_Static_assert(SLAB_ROWS % (2 * BLOCK_ROWS_AT_ONCE) == 0 &&
                   BLOCK_ROWS % (2 * BLOCK_ROWS_AT_ONCE) == 0,
               "blocks are whole steps of a kernel");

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

/* The sums over a box that is all shared, with no gradient. */
static overlap_sums sums_of_box(wide_box box) {
    const int64_t count = (box.x1 - box.x0) * (box.y1 - box.y0);
    return (overlap_sums){
        count, {count * (box.x0 + box.x1 - 1) / 2, count * (box.y0 + box.y1 - 1) / 2}, {0, 0}, box};
}

/* Two rectangles share a rectangle, so their sums need no pixels. */
static overlap_sums measure_rects(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    overlap_sums sums = sums_of_box(box_counted_from(box, (wide_vec){box.x0, box.y0}));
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
                (int32_t)(area.y1 - area.y0), false, vec_minus((wide_vec){x, area.y0}, base)};
            current_kernel()->measure_block(&block, &sums);
        }
    }
    return sums;
}

/* As rows_from, but the pixel may also lie a few pixels left of the mask or below it, as far as the
 * probes reach. Such rows read as empty, because each stripe follows the padding of whatever is
 * stored before it. */
static shifted_rows rows_from_margin(const hmk_mask *mask, int32_t x, int32_t y) {
    const uint64_t *first = word_at(mask, 0, y);
    return x < 0 ? (shifted_rows){first, first, 64, -x} : rows_from(mask, x, y);
}

/* What a mask's row ends say about some rows together, in the world's columns. */
typedef struct {
    wide_range span; /* holds all their pixels */
    wide_range run;  /* is solid in all of them */
} row_slab;

static row_slab slab_of_rows(const placed_shape *shape, int64_t from_y, int64_t to_y) {
    const hmk_mask *mask = shape->mask;
    const wide_vec corner = placed_corner(shape);
    const int64_t from = max64(from_y, shape->bounds.y0) - corner.y;
    const int64_t to = min64(to_y, shape->bounds.y1) - corner.y;
    int16_t span_first = INT16_MAX;
    int16_t span_end = 0;
    int16_t run_first = 0;
    int16_t run_end = to - from == to_y - from_y ? INT16_MAX : 0;
    for (int64_t y = from; y < to; y++) {
        const int16_t end = row_ends(mask, SPAN_END)[y];
        span_first =
            min16(span_first, (int16_t)(row_ends(mask, SPAN_FIRST)[y] | (end ? 0 : INT16_MAX)));
        span_end = max16(span_end, end);
        run_first = max16(run_first, row_ends(mask, RUN_FIRST)[y]);
        run_end = min16(run_end, row_ends(mask, RUN_END)[y]);
    }
    return (row_slab){{corner.x + span_first, corner.x + span_end},
                      {corner.x + run_first, corner.x + run_end}};
}

/* Of a wide overlap's rows, the columns of B that some probe brings over A, and those in which
 * every probe finds both solid. */
static row_slab shared_slab(const placed_shape *a, const placed_shape *b, int64_t from_y,
                            int64_t to_y) {
    const row_slab p = slab_of_rows(a, from_y - PROBE_REACH, to_y + PROBE_REACH);
    const row_slab q = slab_of_rows(b, from_y, to_y);
    return (row_slab){
        {max64(p.span.first - PROBE_REACH, q.span.first),
         min64(p.span.end + PROBE_REACH, q.span.end)},
        {max64(p.run.first + PROBE_REACH, q.run.first), min64(p.run.end - PROBE_REACH, q.run.end)}};
}

/* Two masks need no drawing, since the kernel reads their own rows. This adds the block at the left
 * of `rest`. The sums count from `base`. */
HMKI_INLINE void measure_block_of_masks(const placed_shape *a, const placed_shape *b, wide_box rest,
                                        wide_vec base, overlap_sums *sums) {
    const wide_vec first = {rest.x0 - PROBE_REACH, rest.y0};
    const wide_vec in_a = vec_minus(first, placed_corner(a));
    const wide_vec in_b = vec_minus(first, placed_corner(b));
    const block_pair block = {rows_from_margin(a->mask, (int32_t)in_a.x, (int32_t)in_a.y),
                              rows_from_margin(b->mask, (int32_t)in_b.x, (int32_t)in_b.y),
                              (int32_t)(rest.y1 - rest.y0), rest.x1 - rest.x0 <= NARROW_COLUMNS,
                              vec_minus(first, base)};
    current_kernel()->measure_block(&block, sums);
}

/* In a wide overlap, the row ends show much that is empty or wholly solid, and needs no kernel. */
static HMKI_NOINLINE void measure_many_blocks(const placed_shape *a, const placed_shape *b,
                                              wide_vec base, overlap_sums *sums) {
    const wide_box area = probed_area(a, b);
    const bool is_wide = area.x1 - area.x0 > 2 * (int64_t)BLOCK_COLUMNS;
    const int64_t most_rows = is_wide ? SLAB_ROWS : BLOCK_ROWS;
    for (int64_t y = area.y0; y < area.y1; y += most_rows) {
        const int64_t top = min64(area.y1, y + most_rows);
        const row_slab slab =
            is_wide ? shared_slab(a, b, y, top) : (row_slab){{area.x0, area.x1}, {0, 0}};
        for (wide_box rest = {slab.span.first, y, slab.span.end, top}; rest.x0 < rest.x1;) {
            if (rest.x0 >= slab.run.first && rest.x0 < slab.run.end) {
                const wide_box solid = {rest.x0, y, slab.run.end, top};
                add_sums(sums, sums_of_box(box_counted_from(solid, base)), (wide_vec){0, 0});
                rest.x0 = solid.x1;
            } else {
                measure_block_of_masks(a, b, rest, base, sums);
                rest.x0 += BLOCK_COLUMNS;
            }
        }
    }
}

HMKI_INLINE void measure_masks(const placed_shape *a, const placed_shape *b, wide_vec base,
                               overlap_sums *sums) {
    const wide_box area = probed_area(a, b);
    if (area.x1 - area.x0 <= BLOCK_COLUMNS && area.y1 - area.y0 <= BLOCK_ROWS) {
        measure_block_of_masks(a, b, area, base, sums);
    } else {
        measure_many_blocks(a, b, base, sums);
    }
}

void hmki_measure_overlap(const placed_shape *a, const placed_shape *b, overlap_sums *out) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    *out = (overlap_sums){0};
    if (a->mask && b->mask) {
        measure_masks(a, b, (wide_vec){box.x0, box.y0}, out);
        return;
    }
    const bool has_gradient = !has_pieces(a) || !has_pieces(b) || probes_are_countable(a, b);
    if (has_gradient || is_countable(box)) {
        const bool are_rects = a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT;
        *out = are_rects ? measure_rects(a, b) : measure_drawings(a, b, (wide_vec){box.x0, box.y0});
    }
    if (!has_gradient) {
        out->gradient = (wide_vec){0, 0};
    }
    if (!is_countable(box)) {
        out->count = -1;
    }
}
