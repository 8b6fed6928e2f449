/* A mask in run-length form: every run of each row, where the row ends keep only the longest. */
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

/* Lists the runs of solid pixels, or those of empty ones. False if memory ran out. */
bool hmki_list_runs(const hmk_mask *mask, bool solid, run_table *out);

/* Release a table even if listing failed. An all-zero table is allowed too. */
void hmki_release_runs(run_table *table);

#endif
