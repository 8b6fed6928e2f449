#include "core/query/minkowski_patch.h"

enum {
    MOST_PIECE_ROWS = 64
};

void hmki_mark_moves(minkowski_patch *patch, wide_box moves, uint32_t marks) {
    const wide_box part = box_counted_from(box_shared(moves, moves_of_patch(patch)), patch->corner);
    const uint32_t row = (uint32_t)bits_between(part.x0, part.x1) * marks;
    for (int64_t y = part.y0; y < part.y1; y++) {
        patch->bits.rows[y] |= row;
    }
}

/* Makes row ends for a rectangle or a circle, in which each row's span is also its run. */
static void list_row_ends(const placed_shape *shape, int64_t y, int32_t rows, int16_t *ends) {
    const shape_piece piece = hmki_piece(shape, 0);
    for (int32_t i = 0; i < rows; i++) {
        const wide_range row = piece_row(piece, y + i);
        ends[SPAN_FIRST * MOST_PIECE_ROWS + i] = (int16_t)(row.first - shape->bounds.x0);
        ends[SPAN_END * MOST_PIECE_ROWS + i] = (int16_t)(row.end - shape->bounds.x0);
        ends[RUN_FIRST * MOST_PIECE_ROWS + i] = (int16_t)(row.first - shape->bounds.x0);
        ends[RUN_END * MOST_PIECE_ROWS + i] = (int16_t)(row.end - shape->bounds.x0);
    }
}

/* A is a mask, and B a mask or one piece. Returns false, having marked nothing, if they are too
 * wide for 16 bits or have so many rows that tests are quicker. */
static bool mark_by_rows(minkowski_patch *patch, const placed_shape *a, const placed_shape *b,
                         int64_t most_rows) {
    const wide_vec corner = vec_minus(placed_corner(a), patch->corner);
    const int64_t first = max64(b->bounds.y0, a->bounds.y0 - patch->corner.y - (PATCH_SIDE - 1));
    const int64_t rows = min64(b->bounds.y1, a->bounds.y1 - patch->corner.y) - first;
    const int64_t left = b->mask ? placed_corner(b).x : b->bounds.x0;
    if (rows > most_rows || a->mask->extent.w + (b->bounds.x1 - left) + PATCH_SIDE > INT16_MAX) {
        return false;
    }
    int16_t piece_ends[ROW_END_KINDS * MOST_PIECE_ROWS];
    row_pairing pairing = {a->mask->row_ends + (first - corner.y),
                           piece_ends,
                           a->mask->stride,
                           MOST_PIECE_ROWS,
                           (int32_t)rows,
                           (int16_t)(left - corner.x)};
    if (b->mask) {
        pairing.b = b->mask->row_ends + (first - placed_corner(b).y);
        pairing.b_stride = b->mask->stride;
    } else if (rows <= MOST_PIECE_ROWS) {
        list_row_ends(b, first, pairing.rows, piece_ends);
    } else {
        return false;
    }
    current_kernel()->fill_patch(&pairing, &patch->bits);
    return true;
}

/* Poses and box sets have no row ends, and are slow to test. So the parts of them that the patch's
 * moves can bring together are drawn as masks. */
static HMKI_NOINLINE bool mark_by_stand_ins(minkowski_patch *patch, placed_shape a,
                                            placed_shape b) {
    const wide_box moves = moves_of_patch(patch);
    scratch_space scratch;
    scratch.used = 0;
    if (!hmki_use_stand_ins(&scratch, &a, &b,
                            (wide_box){moves.x0, moves.y0, moves.x1 - 1, moves.y1 - 1})) {
        return false;
    }
    return box_is_empty(a.bounds) || box_is_empty(b.bounds) ||
           !boxes_meet(moves_into_bounds(&a, &b), moves) ||
           mark_by_rows(patch, &a, &b, HMK_MAX_SIDE);
}

static bool mark_closely(minkowski_patch *patch, const placed_shape *a, const placed_shape *b) {
    if (!can_have_rows(a, b)) {
        return false;
    }
    if (!a->mask || wants_stand_in(b, a)) {
        return mark_by_stand_ins(patch, *a, *b);
    }
    return mark_by_rows(patch, a, b, current_kernel()->most_patch_rows);
}

/* A mask has a pixel on each side of its bounds. So it is surely blocked where a rectangle covers
 * one of those sides whole, as a long wall does whenever it touches the bounds at all. */
static void mark_against_wall(minkowski_patch *patch, wide_box wall, wide_box bounds) {
    const wide_box sides[] = {{bounds.x0, bounds.y0, bounds.x1, bounds.y0 + 1},
                              {bounds.x0, bounds.y1 - 1, bounds.x1, bounds.y1},
                              {bounds.x0, bounds.y0, bounds.x0 + 1, bounds.y1},
                              {bounds.x1 - 1, bounds.y0, bounds.x1, bounds.y1}};
    for (const wide_box *side = sides; side < sides + 4; side++) {
        hmki_mark_moves(patch,
                        (wide_box){wall.x0 - side->x0, wall.y0 - side->y0, wall.x1 - side->x1 + 1,
                                   wall.y1 - side->y1 + 1},
                        SURELY_BLOCKED);
    }
}

void hmki_mark_collisions(minkowski_patch *patch, const placed_shape *a, const placed_shape *b) {
    HMKI_ASSERT(!box_is_empty(a->bounds) && !box_is_empty(b->bounds));
    const wide_box moves = moves_into_bounds(a, b);
    if (!boxes_meet(moves, moves_of_patch(patch)) || mark_closely(patch, a, b)) {
        return;
    }
    const bool are_rects = a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT;
    hmki_mark_moves(patch, moves, are_rects ? SURELY_BLOCKED : MAY_BE_BLOCKED);
    if (a->shape.kind == HMK_SHAPE_RECT && b->mask) {
        mark_against_wall(patch, a->bounds, b->bounds);
    }
}
