/* Which of 16 by 16 moves of a shape are blocked. A sweep's last steps and its normal ask about
 * dozens of moves that lie together, and one pass over the row ends settles nearly all of them. */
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

/* A cell is the number of a move's first bit in the board. */
static inline uint32_t patch_offset(wide_vec move) {
    return (uint32_t)(move.y * 32 + move.x);
}

static inline wide_vec move_of_index(const minkowski_patch *patch, uint32_t index) {
    return vec_plus(patch->corner, (wide_vec){index % 32, index / 32});
}

static inline uint32_t marks_at(const minkowski_patch *patch, uint32_t index) {
    return patch->bits.rows[index / 32] >> index % 32 & SURELY_BLOCKED;
}

void hmki_mark_moves(minkowski_patch *patch, wide_box moves, uint32_t marks);

/* The moves of B after which its bounds meet A's. */
static inline wide_box moves_into_bounds(const placed_shape *a, const placed_shape *b) {
    return (wide_box){a->bounds.x0 - b->bounds.x1 + 1, a->bounds.y0 - b->bounds.y1 + 1,
                      a->bounds.x1 - b->bounds.x0, a->bounds.y1 - b->bounds.y0};
}

/* Whether a board can say more of B against A than their bounds do. */
static inline bool can_have_rows(const placed_shape *a, const placed_shape *b) {
    return (a->mask || wants_stand_in(a, b)) &&
           (b->mask || is_one_piece(b) || wants_stand_in(b, a));
}

/* Marks the moves after which B meets A. Neither may be empty. */
void hmki_mark_collisions(minkowski_patch *patch, const placed_shape *a, const placed_shape *b);

#endif
