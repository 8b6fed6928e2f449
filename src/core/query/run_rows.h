/* Ruling out many moves at once, from one solid run in each row of a shape.
 *
 * If a run of B overlaps a run of A, it goes on doing so until B has moved sideways past that run's
 * end. So no move shorter than that can free B, and a search can leap over them all:
 *
 *   A       # # # # # #         B stays blocked for moves of less than
 *   B             # # # #       7 to the left, or 3 to the right.
 */
#ifndef HMKI_RUN_ROWS_H
#define HMKI_RUN_ROWS_H

#include "core/shape/stand_in.h"

enum {
    ROWS_AT_ONCE = 16
};

/* How deep B is in A along x: it stays blocked for any move of less than `left` to the left, or
 * less than `right` to the right. These are lower bounds, so B need not be free after such a move.
 * Both are 0 when nothing is known to block B. */
typedef struct {
    int64_t left, right;
} penetration;

/* One run from each row. Columns and rows count from `corner`. As in a mask, PADDING_ROWS empty
 * rows follow the last. */
typedef struct {
    const int16_t *first, *end;
    wide_vec corner;
    hmk_vec size; /* zero if there are no runs to go by */
} run_rows;

/* The penetration after each of ROWS_AT_ONCE moves of B along y. An entry says nothing unless both
 * its sides are positive. */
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

/* What the runs show once B is moved. They are only part of the shapes, so zero does not mean that
 * B is free. */
penetration hmki_penetration_of_runs(const run_rows *a, const run_rows *b, wide_vec move);

/* The same for the moves from (0, first_y) upwards, but from only a sample of the rows. */
void hmki_tabulate_penetration(const run_rows *a, const run_rows *b, int64_t first_y,
                               penetration_table *out);

#endif
