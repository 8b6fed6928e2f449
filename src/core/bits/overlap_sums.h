/* What is summed over an overlap to give a contact. */
#ifndef HMKI_OVERLAP_SUMS_H
#define HMKI_OVERLAP_SUMS_H

#include "core/bits/mask_layout.h"

enum {
    PROBES = 8,
    PROBE_REACH = 2,
    BLOCK_COLUMNS = 64 - 2 * PROBE_REACH, /* so that a word holds all that the probes read */
    BLOCK_ROWS = 120,
    BLOCK_STEP = 4 /* rows that kernels take at once */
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
    wide_vec sum;      /* of the shared pixels */
    wide_vec gradient; /* each probe, times its weight and how much the count falls along it */
    wide_box bounds;
} overlap_sums;

/* `rise` is the count after the probe's move, less the count after the opposite move. */
static inline void add_to_gradient(overlap_sums *sums, const count_probe *probe, int64_t rise) {
    sums->gradient =
        vec_plus(sums->gradient, vec_times((wide_vec){probe->x, probe->y}, rise * probe->weight));
}

/* Of B's words, only the middle BLOCK_COLUMNS bits count. Its rows are rounded up to BLOCK_STEP,
 * and A's are read PROBE_REACH farther on each side. A `low_shift` may be 64. */
typedef struct {
    shifted_rows a, b;
    int32_t rows; /* at most BLOCK_ROWS */
    wide_vec at;  /* where the first word's lowest bit counts as being */
} block_pair;

#define BLOCK_BITS (UINT64_MAX >> 2 * PROBE_REACH << PROBE_REACH)

#endif
