/* A mask as a list of runs. */
#ifndef HMKI_RUNS_H
#define HMKI_RUNS_H

#include "core/bits/mask_layout.h"

typedef struct {
    int16_t first, end;
} stored_run;

/* Lowest row first, and from the left within a row. */
typedef struct {
    const hmk_mask *mask;
    uint32_t *row_starts; /* each row's first run, and then the number of runs */
    stored_run *runs;
    uint32_t count;
} run_table;

/* The runs of solid, or of empty, pixels. False for want of memory. */
bool hmki_list_runs(const hmk_mask *mask, bool solid, run_table *out);

/* It may be all zero, or from a listing that failed. */
void hmki_release_runs(run_table *table);

#endif
