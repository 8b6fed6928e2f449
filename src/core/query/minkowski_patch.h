/* A patch says which of 16 by 16 neighbouring moves of shape B are blocked. The set of all moves
 * that A blocks is the Minkowski difference of the two shapes, and a patch is a small square of it.
 *
 * A sweep's last steps and its normal ask about dozens of moves that lie close together. Testing
 * each would be slow, but one pass over the row ends marks nearly all of them as surely free or
 * surely blocked. Only the rest, where B is within a hollow of A, need a test. */
#ifndef HMKI_MINKOWSKI_PATCH_H
#define HMKI_MINKOWSKI_PATCH_H

#include "core/shape/stand_in.h"

typedef struct {
    patch_bits bits;
    wide_vec corner; /* the lowest, leftmost move */
} minkowski_patch;

static inline wide_box moves_of_patch(const minkowski_patch *patch) {
    const wide_vec corner = patch->corner;
    return (wide_box){corner.x, corner.y, corner.x + PATCH_SIDE, corner.y + PATCH_SIDE};
}

/* A move's index in a patch is y * 32 + x, counted from the patch's corner. This gives the index of
 * such a move, or what any move adds to an index. */
static inline uint32_t patch_offset(wide_vec move) {
    return (uint32_t)(move.y * 32 + move.x);
}

static inline wide_vec move_of_index(const minkowski_patch *patch, uint32_t index) {
    return vec_plus(patch->corner, (wide_vec){index % 32, index / 32});
}

/* 0, MAY_BE_BLOCKED or SURELY_BLOCKED. */
static inline uint32_t marks_at(const minkowski_patch *patch, uint32_t index) {
    HMKI_ASSERT(index / 32 < PATCH_SIDE && index % 32 < PATCH_SIDE);
    return patch->bits.rows[index / 32] >> index % 32 & SURELY_BLOCKED;
}

/* Adds marks to those of a box of moves that lie in the patch. */
void hmki_mark_moves(minkowski_patch *patch, wide_box moves, uint32_t marks);

/* The moves of B after which its bounds meet A's. */
static inline wide_box moves_into_bounds(const placed_shape *a, const placed_shape *b) {
    return (wide_box){a->bounds.x0 - b->bounds.x1 + 1, a->bounds.y0 - b->bounds.y1 + 1,
                      a->bounds.x1 - b->bounds.x0, a->bounds.y1 - b->bounds.y0};
}

/* Whether A and B have row ends, or can be given them. If not, a patch knows only their bounds. */
static inline bool can_have_rows(const placed_shape *a, const placed_shape *b) {
    return (a->mask || wants_stand_in(a, b)) &&
           (b->mask || is_one_piece(b) || wants_stand_in(b, a));
}

/* Marks the moves after which B meets A. Neither may be empty. */
void hmki_mark_collisions(minkowski_patch *patch, const placed_shape *a, const placed_shape *b);

#endif
