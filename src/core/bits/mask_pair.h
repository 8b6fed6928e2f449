/* Two masks, clipped to the rectangle that their extents share. They are ordered as left and right,
 * not as A and B, so that kernels only ever shift one way. */
#ifndef HMKI_MASK_PAIR_H
#define HMKI_MASK_PAIR_H

#include "core/bits/mask_layout.h"

/* Rows count from the lowest that both have, and columns from the right mask's first. */
typedef struct {
    const hmk_mask *left, *right;
    int32_t gap;                 /* from the left mask's first column to the right mask's */
    int32_t left_row, right_row; /* row 0 in each mask */
    int32_t rows, columns;
} mask_pair;

/* From A's lowest corner to B's. */
HMKI_INLINE wide_vec corner_offset(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                   hmk_vec b_at) {
    return (wide_vec){(int64_t)b_at.x - a_at.x + (b->extent.x - a->extent.x),
                      (int64_t)b_at.y - a_at.y + (b->extent.y - a->extent.y)};
}

HMKI_INLINE bool extents_meet(const hmk_mask *a, const hmk_mask *b, wide_vec offset) {
    return offset.x < a->extent.w && -offset.x < b->extent.w && offset.y < a->extent.h &&
           -offset.y < b->extent.h;
}

/* `offset` is from A's lowest corner to B's. Which mask is on the left cannot be predicted, so they
 * are swapped without a branch. */
HMKI_INLINE mask_pair clip_pair(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    HMKI_ASSERT(extents_meet(a, b, widen(offset)));
    const hmk_mask *const masks[2] = {a, b};
    const int32_t swap = offset.x < 0;
    const int32_t rise = (offset.y ^ -swap) + swap;
    mask_pair pair;
    pair.left = masks[swap];
    pair.right = masks[1 - swap];
    pair.gap = (offset.x ^ -swap) + swap;
    pair.left_row = max32(rise, 0);
    pair.right_row = pair.left_row - rise;
    pair.rows = min32(pair.left->extent.h - pair.left_row, pair.right->extent.h - pair.right_row);
    pair.columns = min32(pair.left->extent.w - pair.gap, pair.right->extent.w);
    return pair;
}

/* A mask's row ends of one kind, from the pair's row `row` upwards. */
HMKI_INLINE const int16_t *left_ends(const mask_pair *pair, row_end kind, int32_t row) {
    return row_ends(pair->left, kind) + pair->left_row + row;
}

HMKI_INLINE const int16_t *right_ends(const mask_pair *pair, row_end kind, int32_t row) {
    return row_ends(pair->right, kind) + pair->right_row + row;
}

#endif
