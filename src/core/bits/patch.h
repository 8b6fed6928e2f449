/* What kernels read and write to fill a Minkowski patch: a square of 16 by 16 positions of shape B,
 * each marked with whether B is blocked there. query/minkowski_patch.h explains its use. */
#ifndef HMKI_PATCH_H
#define HMKI_PATCH_H

#include "core/bits/mask_layout.h"

enum {
    PATCH_SIDE = 16,
    /* A position's marks are 0 if it is surely free. With MAY_BE_BLOCKED alone it needs a test. */
    MAY_BE_BLOCKED = 1,
    SURELY_BLOCKED = MAY_BE_BLOCKED | 1 << PATCH_SIDE
};

/* The marks of position (x, y) are rows[y] >> x & SURELY_BLOCKED. So a row's lower half says which
 * positions may be blocked, and its upper half which surely are. */
typedef struct {
    uint32_t rows[PATCH_SIDE];
} patch_bits;

/* The row ends of A and B, each laid out as a mask's are. At the patch's position (x, y), B's row i
 * lies on A's row i + y, and B's column 0 on A's column `column` + x. Sums and differences of these
 * columns must fit 16 bits. */
typedef struct {
    const int16_t *a, *b;
    ptrdiff_t a_stride, b_stride;
    int32_t rows; /* of B */
    int16_t column;
} row_pairing;

/* As B slides along x, there are intervals of positions in which some spans meet. At the first and
 * the last position of an interval, two spans share just their end pixels. Those are solid, so the
 * position is surely blocked. At the patch's own border it is not known whether an interval
 * ends. */
static inline uint16_t ends_of_intervals(uint16_t spans_meet) {
    return spans_meet & (uint16_t) ~((spans_meet << 1 | 1) & (spans_meet >> 1 | 0x8000));
}

/* Takes a bit for each position at which any two spans meet, and for each at which two runs do. */
HMKI_INLINE void add_to_patch(patch_bits *HMKI_RESTRICT patch, const uint16_t *spans_meet,
                              const uint16_t *runs_meet) {
    for (int y = 0; y < PATCH_SIDE; y++) {
        const uint16_t sure = runs_meet[y] | ends_of_intervals(spans_meet[y]);
        patch->rows[y] |= (uint32_t)sure << PATCH_SIDE | spans_meet[y];
    }
}

#endif
