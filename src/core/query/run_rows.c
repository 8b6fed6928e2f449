#include "core/query/run_rows.h"

enum {
    SAMPLED_ROWS = 12,               /* for a table; more would cost more time than they save */
    WIDEST_TABULATED = INT16_MAX / 3 /* keeps its differences within 16 bits */
};

typedef struct {
    int16_t *first, *end;
} run_store;

/* Keeps a run if it is the longest of its row so far. */
static void offer_run(run_store runs, int64_t row, int64_t first, int64_t end) {
    if (end - first > runs.end[row] - runs.first[row]) {
        runs.first[row] = (int16_t)first;
        runs.end[row] = (int16_t)end;
    }
}

/* Offers each run that ends within a word, whose first column is x. `open` is the first column of a
 * run that goes on from the word before, or x if there is none. Returns `open` for the next
 * word. */
static int64_t offer_runs_in_word(run_store runs, int64_t row, uint64_t word, int64_t x,
                                  int64_t open) {
    for (uint64_t edges = word ^ (word << 1 | (open < x)); edges; edges &= edges - 1) {
        const int32_t bit = lowest_bit(edges);
        if (word >> bit & 1) {
            open = x + bit;
        } else {
            offer_run(runs, row, open, x + bit);
        }
    }
    return word >> 63 ? open : x + 64;
}

/* Finds each row's longest run by drawing the shape, within (0, 0) to `size`. */
static HMKI_NOINLINE void find_drawn_runs(const placed_shape *shape, hmk_vec size, run_store runs) {
    const window_cover cover = cover_with_windows((wide_box){0, 0, size.x, size.y}, false);
    uint64_t words[WINDOW_WORDS];
    int32_t open[WINDOW_ROWS] = {0};
    FOR_WINDOWS(area, cover) {
        const bit_window window = drawn_shape(shape, area, words);
        for (int64_t y = area.y0; y < area.y1; y++) {
            int64_t first = area.x0 == 0 ? 0 : open[y - area.y0];
            for (int64_t x = area.x0; x < area.x1; x += 64) {
                first = offer_runs_in_word(runs, y, *window_word(&window, x, y), x, first);
            }
            offer_run(runs, y, first, area.x1);
            open[y - area.y0] = (int32_t)first;
        }
    }
}

run_rows hmki_runs_of(scratch_space *scratch, const placed_shape *shape, wide_box area) {
    if (shape->mask) {
        return runs_of_mask(shape);
    }
    const hmk_rect rect = rect_of_box(area);
    const size_t rows = (size_t)rect.h + PADDING_ROWS;
    const bool may_fit = rect.w > 0 && max32(rect.w, rect.h) <= HMK_MAX_SIDE;
    int16_t *ends = may_fit ? hmki_take_scratch(scratch, 2 * rows * sizeof *ends) : NULL;
    if (!ends) {
        return (run_rows){0};
    }
    const run_store runs = {ends, ends + rows};
    const placed_shape local = shape_moved(shape, (wide_vec){-area.x0, -area.y0});
    if (is_one_piece(shape)) {
        const shape_piece piece = hmki_piece(&local, 0);
        for (int32_t y = 0; y < rect.h; y++) {
            const wide_range span = piece_row(piece, y);
            offer_run(runs, y, max64(span.first, 0), min64(span.end, rect.w));
        }
    } else {
        find_drawn_runs(&local, (hmk_vec){rect.w, rect.h}, runs);
    }
    return (run_rows){runs.first, runs.end, {area.x0, area.y0}, {rect.w, rect.h}};
}

/* The penetration of the shape on the right into that on the left. `offset` is between their
 * corners. The loop has no branch, so that compilers vectorise it. */
HMKI_INLINE penetration penetration_of_rows(const run_rows *left, const run_rows *right,
                                            wide_vec offset) {
    HMKI_ASSERT(offset.x >= 0);
    if (offset.x >= left->size.x || offset.y >= left->size.y || -offset.y >= right->size.y) {
        return (penetration){0, 0};
    }
    const int32_t left_row = (int32_t)max64(offset.y, 0);
    const int32_t right_row = left_row - (int32_t)offset.y;
    const int16_t *left_first = left->first + left_row;
    const int16_t *left_end = left->end + left_row;
    const int16_t *right_first = right->first + right_row;
    const int16_t *right_end = right->end + right_row;
    const int32_t rows =
        (min32(left->size.y - left_row, right->size.y - right_row) + BATCH_ROWS - 1) & -BATCH_ROWS;
    const int16_t gap = (int16_t)offset.x;
    int16_t inwards = 0;
    int16_t outwards = 0;
    for (int32_t i = 0; i < rows; i++) {
        const int16_t first = (int16_t)(left_first[i] - gap);
        const int16_t end = (int16_t)(left_end[i] - gap);
        const int16_t meet = (int16_t) - (max16(first, right_first[i]) < min16(end, right_end[i]));
        /* Only this difference can pass 16 bits, and the cap on `first` prevents that. */
        const int16_t capped = max16(first, (int16_t)(right_end[i] - INT16_MAX));
        inwards = max16(inwards, (int16_t)((right_end[i] - capped) & meet));
        outwards = max16(outwards, (int16_t)((end - right_first[i]) & meet));
    }
    return (penetration){inwards, outwards};
}

penetration hmki_penetration_of_runs(const run_rows *a, const run_rows *b, wide_vec move) {
    const wide_vec offset = vec_minus(vec_plus(b->corner, move), a->corner);
    if (a->size.y == 0 || b->size.y == 0) {
        return (penetration){0, 0};
    }
    if (offset.x >= 0) {
        return penetration_of_rows(a, b, offset);
    }
    const penetration of_a = penetration_of_rows(b, a, (wide_vec){-offset.x, -offset.y});
    return (penetration){of_a.right, of_a.left};
}

/* The penetration of `upper` as it rises from `offset`, a row at a time. Each of its rows passes
 * rows of `lower` that are adjacent in memory, so one vector takes it through all the moves. */
static void tabulate_rising(const run_rows *lower, const run_rows *upper, wide_vec offset,
                            penetration_table *out) {
    penetration_table table = {{0}, {0}};
    const int64_t first_row = max64(-offset.y, 0);
    const int64_t end_row = min64(upper->size.y, lower->size.y - offset.y);
    const int64_t step = (end_row - first_row) / SAMPLED_ROWS + 1;
    for (int64_t row = first_row; row < end_row; row += step) {
        const int16_t *firsts = lower->first + row + offset.y;
        const int16_t *ends = lower->end + row + offset.y;
        const int16_t first = (int16_t)(upper->first[row] + offset.x);
        const int16_t end = (int16_t)(upper->end[row] + offset.x);
        HMKI_KEEP_LOOP
        for (int i = 0; i < ROWS_AT_ONCE; i++) {
            const int16_t meet = (int16_t) - (max16(first, firsts[i]) < min16(end, ends[i]));
            table.left[i] = max16(table.left[i], (int16_t)((end - firsts[i]) & meet));
            table.right[i] = max16(table.right[i], (int16_t)((ends[i] - first) & meet));
        }
    }
    *out = table;
}

void hmki_tabulate_penetration(const run_rows *a, const run_rows *b, int64_t first_y,
                               penetration_table *out) {
    const wide_vec offset = {b->corner.x - a->corner.x, b->corner.y - a->corner.y + first_y};
    if (a->size.y == 0 || b->size.y == 0 ||
        max64(max32(a->size.x, b->size.x), abs64(offset.x)) > WIDEST_TABULATED) {
        *out = (penetration_table){{0}, {0}};
    } else if (offset.y + ROWS_AT_ONCE / 2 >= 0) {
        tabulate_rising(a, b, offset, out);
    } else {
        penetration_table of_a;
        tabulate_rising(b, a, (wide_vec){-offset.x, -offset.y - (ROWS_AT_ONCE - 1)}, &of_a);
        for (int i = 0; i < ROWS_AT_ONCE; i++) {
            out->left[i] = of_a.right[ROWS_AT_ONCE - 1 - i];
            out->right[i] = of_a.left[ROWS_AT_ONCE - 1 - i];
        }
    }
}
