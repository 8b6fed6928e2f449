/* The overlap test and count of two masks. Each tries the cheapest way that can settle it:
 *
 *   1. Two tiny masks are ANDed whole.
 *   2. If the k-DOPs are apart it is a miss, and if two inner boxes meet it is a hit.
 *   3. A small overlap is ANDed whole.
 *   4. A larger one is taken in batches of 16 rows. If no spans meet in a batch, it shares
 *      nothing. If two runs meet it is a hit, and if the runs share as much as the spans,
 *      that is the batch's count.
 *   5. Only then are bits ANDed, in the columns where the batch's spans meet.
 *
 * This logic is written once. Each kernel passes a constant table of its own operations, which the
 * compiler inlines, so each gets a copy in its own instructions. */
#ifndef HMKI_PAIR_SEARCH_H
#define HMKI_PAIR_SEARCH_H

#include "core/kernels/kernel.h"

/* Up to this side, reading all of an overlap's bits beats deciding which to read. WebAssembly's
 * shifts cost several instructions each, which makes its bits dearer. */
enum {
#if defined(HMKI_HAS_SIMD128)
    SMALL_OVERLAP_SIDE = 16
#else
    SMALL_OVERLAP_SIDE = 128
#endif
};

/* A stripe of the right mask, and the pixels of the left mask that lie over it. */
typedef struct {
    const uint64_t *right;
    shifted_rows left;
} stripe_pair;

/* What the row ends say about a batch of rows. */
typedef struct {
    bool is_known; /* in every row, the spans share no more than the runs do */
    int32_t count; /* the pixels that the runs share */
} batch_estimate;

/* Two tiny masks share the pixels a >> a_shift & b >> b_shift, row by row. */
typedef struct {
    const uint32_t *a, *b;
    int32_t a_shift, b_shift;
} tiny_pair;

typedef struct {
    bool (*tiny_bits_meet)(tiny_pair pair);
    int32_t (*count_tiny_bits)(tiny_pair pair);
    bool (*kdops_meet)(const hmk_mask *a, const hmk_mask *b, int16_t x, int16_t y);
    bool (*inner_boxes_meet)(const inner_box_lanes *a, const inner_box_lanes *b, int16_t x,
                             int16_t y);
    /* Whether any row of a batch has its spans (SPAN_FIRST) or its runs (RUN_FIRST) meet. */
    bool (*batch_meets)(const mask_pair *pair, int32_t row, row_end kind);
    batch_estimate (*estimate_batch)(const mask_pair *pair, int32_t row);
    /* The columns in which a batch's spans meet. */
    row_range (*batch_columns)(const mask_pair *pair, int32_t row);
    /* These two round `rows` up to whole batches. */
    bool (*bits_meet)(stripe_pair stripes, int32_t rows);
    int32_t (*count_bits)(stripe_pair stripes, int32_t rows);
    /* The kernel's own search_clipped and count_clipped. They are not inlined, so that the quick
     * answers before them need no stack frame. */
    bool (*search_rest)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    int64_t (*count_rest)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
} pair_ops;

HMKI_INLINE stripe_pair stripes_at(const mask_pair *pair, int32_t stripe, int32_t row) {
    return (stripe_pair){word_at(pair->right, stripe, pair->right_row + row),
                         rows_from(pair->left, stripe * 64 + pair->gap, pair->left_row + row)};
}

/* The mask on the left is shifted, and the other is not. Small sprites would lose most of their
 * time to mispredicted branches, so the choice is made without one. */
HMKI_INLINE tiny_pair tiny_pair_of(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y) {
    const int32_t a_shift = x & ~(x >> 31);
    return (tiny_pair){tiny_rows(a), tiny_rows(b) - y, a_shift, a_shift - x};
}

/* The limit is a power of two, so one comparison checks both sides. */
HMKI_INLINE bool is_small_overlap(const mask_pair *pair) {
    return ((pair->columns - 1) | (pair->rows - 1)) < SMALL_OVERLAP_SIDE;
}

HMKI_INLINE bool search_stripes(const pair_ops *ops, const mask_pair *pair, row_range columns,
                                int32_t row, int32_t rows) {
    for (int32_t stripe = columns.first >> 6; stripe * 64 < columns.end; stripe++) {
        if (ops->bits_meet(stripes_at(pair, stripe, row), rows)) {
            return true;
        }
    }
    return false;
}

HMKI_INLINE bool search_clipped(const pair_ops *ops, const hmk_mask *a, const hmk_mask *b,
                                int32_t x, int32_t y) {
    const mask_pair pair = clip_pair(a, b, (hmk_vec){x, y});
    if (is_small_overlap(&pair)) {
        return search_stripes(ops, &pair, (row_range){0, pair.columns}, 0, pair.rows);
    }
    for (int32_t row = 0; row < pair.rows; row += BATCH_ROWS) {
        if (ops->batch_meets(&pair, row, SPAN_FIRST) &&
            (ops->batch_meets(&pair, row, RUN_FIRST) ||
             search_stripes(ops, &pair, ops->batch_columns(&pair, row), row, BATCH_ROWS))) {
            return true;
        }
    }
    return false;
}

HMKI_INLINE bool search_overlap(const pair_ops *ops, const hmk_mask *a, const hmk_mask *b,
                                int32_t x, int32_t y) {
    HMKI_ASSERT(extents_meet(a, b, (wide_vec){x, y}));
    const size_class size = a->size | b->size;
    if (size == SIZE_TINY) {
        return ops->tiny_bits_meet(tiny_pair_of(a, b, x, y));
    }
    /* Most pairs are a clear miss or a deep hit, and then these agree. Which of the two it is
     * cannot be predicted, but that they agree can, so that is the only branch. */
    const bool may_hit = (size == SIZE_HUGE) | ops->kdops_meet(a, b, (int16_t)x, (int16_t)y);
    const bool must_hit =
        ops->inner_boxes_meet(&a->inner_as_a, &b->inner_as_b, (int16_t)x, (int16_t)y);
    if (may_hit == must_hit) {
        return must_hit;
    }
    return ops->search_rest(a, b, x, y);
}

HMKI_INLINE int64_t count_stripes(const pair_ops *ops, const mask_pair *pair, row_range columns,
                                  int32_t row, int32_t rows) {
    int64_t count = 0;
    for (int32_t stripe = columns.first >> 6; stripe * 64 < columns.end; stripe++) {
        count += ops->count_bits(stripes_at(pair, stripe, row), rows);
    }
    return count;
}

HMKI_INLINE int64_t count_clipped(const pair_ops *ops, const hmk_mask *a, const hmk_mask *b,
                                  int32_t x, int32_t y) {
    const mask_pair pair = clip_pair(a, b, (hmk_vec){x, y});
    if (is_small_overlap(&pair)) {
        return count_stripes(ops, &pair, (row_range){0, pair.columns}, 0, pair.rows);
    }
    int64_t count = 0;
    for (int32_t row = 0; row < pair.rows; row += BATCH_ROWS) {
        const batch_estimate estimate = ops->estimate_batch(&pair, row);
        count += estimate.is_known
                     ? estimate.count
                     : count_stripes(ops, &pair, ops->batch_columns(&pair, row), row, BATCH_ROWS);
    }
    return count;
}

HMKI_INLINE int64_t count_overlap(const pair_ops *ops, const hmk_mask *a, const hmk_mask *b,
                                  int32_t x, int32_t y) {
    HMKI_ASSERT(extents_meet(a, b, (wide_vec){x, y}));
    const size_class size = a->size | b->size;
    if (size == SIZE_TINY) {
        return ops->count_tiny_bits(tiny_pair_of(a, b, x, y));
    }
    if (size != SIZE_HUGE && !ops->kdops_meet(a, b, (int16_t)x, (int16_t)y)) {
        return 0;
    }
    return ops->count_rest(a, b, x, y);
}

/* Defines NAME_overlaps and NAME_count from the operations NAME_kdops_meet and so on. CODE holds
 * the attributes that the kernel's functions need. */
/* NOLINTBEGIN(bugprone-macro-parentheses): attributes cannot stand in parentheses. */
#define HMKI_PAIR_ROUTINES(NAME, CODE)                                                             \
    static bool NAME##_search_rest(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y)     \
        CODE;                                                                                      \
    static int64_t NAME##_count_rest(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y)   \
        CODE;                                                                                      \
    static const pair_ops NAME##_ops = {                                                           \
        NAME##_tiny_bits_meet,   NAME##_count_tiny_bits, NAME##_kdops_meet,                        \
        NAME##_inner_boxes_meet, NAME##_batch_meets,     NAME##_estimate_batch,                    \
        NAME##_batch_columns,    NAME##_bits_meet,       NAME##_count_bits,                        \
        NAME##_search_rest,      NAME##_count_rest};                                               \
    CODE HMKI_NOINLINE static bool NAME##_search_rest(const hmk_mask *a, const hmk_mask *b,        \
                                                      int32_t x, int32_t y) {                      \
        return search_clipped(&NAME##_ops, a, b, x, y);                                            \
    }                                                                                              \
    CODE HMKI_NOINLINE static int64_t NAME##_count_rest(const hmk_mask *a, const hmk_mask *b,      \
                                                        int32_t x, int32_t y) {                    \
        return count_clipped(&NAME##_ops, a, b, x, y);                                             \
    }                                                                                              \
    CODE static bool NAME##_overlaps(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y) { \
        return search_overlap(&NAME##_ops, a, b, x, y);                                            \
    }                                                                                              \
    CODE static int64_t NAME##_count(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y) { \
        return count_overlap(&NAME##_ops, a, b, x, y);                                             \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
