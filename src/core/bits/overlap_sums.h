/* What is summed over an overlap to give a contact. */
#ifndef HMKI_OVERLAP_SUMS_H
#define HMKI_OVERLAP_SUMS_H

#include "core/bits/mask_layout.h"

enum {
    PROBES = 8,
    PROBE_REACH = 2,
    STRIP_COLUMNS = 64 - 2 * PROBE_REACH, /* so that a word holds all that the probes read */
    STRIP_ROWS = 120,
    STRIP_STEP = 4 /* rows that kernels take at once */
};

typedef struct {
    int x, y, weight;
} count_probe;

/* The normal comes from the counts after these moves of B and their opposites. They make two rings,
 * since one alone is too much swayed by single pixels. */
static const count_probe count_probes[PROBES] = {{1, 0, 2}, {0, 1, 2}, {1, 1, 1},  {1, -1, 1},
                                                 {2, 1, 1}, {1, 2, 1}, {2, -1, 1}, {1, -2, 1}};

typedef struct {
    int64_t count;
    wide_vec sum;  /* of the shared pixels */
    wide_vec fall; /* each probe, times its weight and how much the count falls along it */
    wide_box bounds;
} overlap_sums;

/* Of B's words, only the middle STRIP_COLUMNS bits count. Its rows are rounded up to STRIP_STEP,
 * and A's are read PROBE_REACH farther on each side. A `low_shift` may be 64. */
typedef struct {
    shifted_rows a, b;
    int32_t rows; /* at most STRIP_ROWS */
    wide_vec at;  /* where the first word's lowest bit counts as being */
} strip_pair;

#define STRIP_BITS (UINT64_MAX >> 2 * PROBE_REACH << PROBE_REACH)

#endif
