/* A square of positions of one shape against others, with a bit for each. */
#ifndef HMKI_PATCH_H
#define HMKI_PATCH_H

#include "core/bits/mask_layout.h"

enum {
    PATCH_SIDE = 16,
    /* A position that may be blocked, and is not surely so, needs a test. */
    MAY_BE_BLOCKED = 1,
    SURELY_BLOCKED = MAY_BE_BLOCKED | 1 << PATCH_SIDE
};

/* The position (x, y) has its marks in rows[y] >> x. */
typedef struct {
    uint32_t rows[PATCH_SIDE];
} patch_bits;

/* Row ends, laid out as a mask's. At the position (x, y), B's row i lies on A's row i + y, and its
 * column 0 on A's column `column` + x. Sums and differences of columns fit 16 bits. */
typedef struct {
    const int16_t *a, *b;
    ptrdiff_t a_stride, b_stride;
    int32_t rows; /* of B */
    int16_t column;
} row_pairing;

/* Of the positions in one row at which spans meet, the first and last of each stretch. There the
 * spans share just their end pixels, which are solid. */
static inline uint16_t ends_of_intervals(uint16_t spans_meet) {
    return spans_meet & (uint16_t) ~((spans_meet << 1 | 1) & (spans_meet >> 1 | 0x8000));
}

/* Adds the positions at which any spans meet, and those at which any runs do. */
HMKI_INLINE void add_to_patch(patch_bits *HMKI_RESTRICT patch, const uint16_t *spans_meet,
                              const uint16_t *runs_meet) {
    for (int y = 0; y < PATCH_SIDE; y++) {
        const uint16_t sure = runs_meet[y] | ends_of_intervals(spans_meet[y]);
        patch->rows[y] |= (uint32_t)sure << PATCH_SIDE | spans_meet[y];
    }
}

#endif
