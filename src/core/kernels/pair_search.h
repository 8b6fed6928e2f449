/* The overlap test and count, written once. Each kernel passes a constant table of steps, which
 * the compiler inlines, and so gets its own copy in its own instructions. */
#ifndef HMKI_PAIR_SEARCH_H
#define HMKI_PAIR_SEARCH_H

#include "kernel.h"
#include "mask_pair.h"

/* A stripe of the right mask, and the two of the left mask that lie over it. Its shared pixels are
 * right & (low >> shift | high << (64 - shift)), where a shift by 64 gives zero. */
typedef struct {
    const uint64_t *right, *low, *high;
    int32_t shift;
} stripe_pair;

/* What the row ends say about a band of BAND_ROWS rows. */
typedef struct {
    bool is_known; /* in every row, the spans share no more than the runs do */
    int32_t count; /* the pixels that the runs share */
} band_estimate;

typedef struct {
    bool (*hulls_meet)(const hmk_mask *a, const hmk_mask *b, hmk_vec offset);
    bool (*cores_meet)(const hmk_mask *a, const hmk_mask *b, hmk_vec offset);
    /* Whether any row of a band has its spans (SPAN_FIRST) or its runs (RUN_FIRST) meet. */
    bool (*band_meets)(const mask_pair *pair, int32_t row, row_end kind);
    band_estimate (*estimate_band)(const mask_pair *pair, int32_t row);
    /* The columns in which a band's spans meet. */
    row_span (*band_columns)(const mask_pair *pair, int32_t row);
    bool (*band_bits_meet)(stripe_pair stripes);
    int32_t (*count_band_bits)(stripe_pair stripes);
    /* These two take TINY_SIDE rows, and may be NULL. */
    bool (*tiny_bits_meet)(const uint64_t *left, const uint64_t *right, int32_t gap);
    int32_t (*count_tiny_bits)(const uint64_t *left, const uint64_t *right, int32_t gap);
} pair_steps;

HMKI_INLINE stripe_pair stripes_at(const mask_pair *pair, int32_t stripe, int32_t row) {
    const hmk_mask *left = pair->left;
    const int32_t low = stripe + (pair->gap >> 6);
    stripe_pair stripes;
    stripes.right = word_at(pair->right, stripe, pair->right_row + row);
    stripes.low = word_at(left, low, pair->left_row + row);
    /* Past the last stripe, the padding stands in for an empty one. */
    const int32_t to_padding = left->extent.h - pair->left_row - row;
    stripes.high = stripes.low + (low + 1 < left->stripes ? left->stride : to_padding);
    stripes.shift = pair->gap & 63;
    return stripes;
}

/* Small sprites lose their time to mispredicted branches, so they take a path without any. */
HMKI_INLINE bool both_are_tiny(const hmk_mask *a, const hmk_mask *b) {
    return ((a->extent.w - 1) | (a->extent.h - 1) | (b->extent.w - 1) | (b->extent.h - 1)) <
           TINY_SIDE;
}

HMKI_INLINE bool search_bands(const pair_steps *steps, const mask_pair *pair) {
    for (int32_t row = 0; row < pair->rows; row += BAND_ROWS) {
        if (!steps->band_meets(pair, row, SPAN_FIRST)) {
            continue;
        }
        if (steps->band_meets(pair, row, RUN_FIRST)) {
            return true;
        }
        const row_span columns = steps->band_columns(pair, row);
        for (int32_t stripe = columns.first >> 6; stripe * 64 < columns.end; stripe++) {
            if (steps->band_bits_meet(stripes_at(pair, stripe, row))) {
                return true;
            }
        }
    }
    return false;
}

HMKI_INLINE bool search_overlap(const pair_steps *steps, const hmk_mask *a, hmk_vec a_at,
                                const hmk_mask *b, hmk_vec b_at) {
    hmk_vec offset;
    if (!extents_meet(a, a_at, b, b_at, &offset)) {
        return false;
    }
    if (steps->tiny_bits_meet && both_are_tiny(a, b)) {
        const mask_pair pair = clip_pair(a, b, offset);
        return steps->tiny_bits_meet(pair.left->words + pair.left_row,
                                     pair.right->words + pair.right_row, pair.gap);
    }
    /* Most pairs are a clear miss or a deep hit. One branch for both is easy to predict. */
    const bool may_hit = steps->hulls_meet(a, b, offset);
    const bool must_hit = steps->cores_meet(a, b, offset);
    if (may_hit == must_hit) {
        return must_hit;
    }
    const mask_pair pair = clip_pair(a, b, offset);
    return search_bands(steps, &pair);
}

HMKI_INLINE int64_t count_bands(const pair_steps *steps, const mask_pair *pair) {
    int64_t count = 0;
    for (int32_t row = 0; row < pair->rows; row += BAND_ROWS) {
        const band_estimate estimate = steps->estimate_band(pair, row);
        if (estimate.is_known) {
            count += estimate.count;
            continue;
        }
        const row_span columns = steps->band_columns(pair, row);
        for (int32_t stripe = columns.first >> 6; stripe * 64 < columns.end; stripe++) {
            count += steps->count_band_bits(stripes_at(pair, stripe, row));
        }
    }
    return count;
}

HMKI_INLINE int64_t count_overlap(const pair_steps *steps, const hmk_mask *a, hmk_vec a_at,
                                  const hmk_mask *b, hmk_vec b_at) {
    hmk_vec offset;
    if (!extents_meet(a, a_at, b, b_at, &offset)) {
        return 0;
    }
    const mask_pair pair = clip_pair(a, b, offset);
    if (steps->count_tiny_bits && both_are_tiny(a, b)) {
        return steps->count_tiny_bits(pair.left->words + pair.left_row,
                                      pair.right->words + pair.right_row, pair.gap);
    }
    return steps->hulls_meet(a, b, offset) ? count_bands(steps, &pair) : 0;
}

#endif
