/* One solid run from each row of a shape. Two runs that overlap go on overlapping for a distance
 * that their ends give, so they rule out many moves at once. */
#ifndef HMKI_RUN_ROWS_H
#define HMKI_RUN_ROWS_H

#include "core/shape/stand_in.h"

enum {
    ROWS_AT_ONCE = 16
};

/* A shape that is blocked stays so for any move of less than `left` to the left, or `right` to
 * the right. Both are 0 if it is free. They need not be the most that is true. */
typedef struct {
    int64_t left, right;
} penetration;

/* Columns and rows count from `corner`. PADDING_ROWS empty rows follow the last. */
typedef struct {
    const int16_t *first, *end;
    wide_vec corner;
    hmk_vec size; /* zero if there are no runs to go by */
} run_rows;

/* For ROWS_AT_ONCE moves of B along y. A stretch counts only if both its sides are positive. */
typedef struct {
    int16_t left[ROWS_AT_ONCE], right[ROWS_AT_ONCE];
} penetration_table;

static inline penetration deeper_of(penetration a, penetration b) {
    return (penetration){max64(a.left, b.left), max64(a.right, b.right)};
}

static inline run_rows runs_of_mask(const placed_shape *shape) {
    const hmk_mask *mask = shape->mask;
    return (run_rows){row_ends(mask, RUN_FIRST),
                      row_ends(mask, RUN_END),
                      placed_corner(shape),
                      {mask->extent.w, mask->extent.h}};
}

/* A mask's own runs, or those of another shape within `area`, if they fit in the scratch space. */
run_rows hmki_runs_of(scratch_space *scratch, const placed_shape *shape, wide_box area);

/* The longest leaps that the runs allow once B is moved. Zero does not mean that it is free. */
penetration hmki_penetration_of_runs(const run_rows *a, const run_rows *b, wide_vec move);

/* Less exact, from a few of the rows, for the moves from (0, first_y) upwards. */
void hmki_tabulate_penetration(const run_rows *a, const run_rows *b, int64_t first_y,
                               penetration_table *out);

#endif
