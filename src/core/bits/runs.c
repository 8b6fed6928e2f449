#include "core/bits/runs.h"

#include "core/base/memory.h"

static uint32_t count_runs(const hmk_mask *mask, bool solid) {
    uint32_t count = 0;
    for (int32_t y = 0; y < mask->extent.h; y++) {
        for (row_range run = {0, 0}; next_run(mask, y, mask->extent.w, solid, &run);) {
            count++;
        }
    }
    return count;
}

bool hmki_list_runs(const hmk_mask *mask, bool solid, run_table *out) {
    const size_t rows = (size_t)mask->extent.h;
    *out = (run_table){.mask = mask};
    out->row_starts = hmki_allocate(&mask->allocator, rows + 1, sizeof *out->row_starts);
    out->runs = hmki_allocate(&mask->allocator, count_runs(mask, solid), sizeof *out->runs);
    if (!out->row_starts || !out->runs) {
        return false;
    }
    for (int32_t y = 0; y < mask->extent.h; y++) {
        for (row_range run = {0, 0}; next_run(mask, y, mask->extent.w, solid, &run);) {
            out->runs[out->count++] = (stored_run){(int16_t)run.first, (int16_t)run.end};
        }
        out->row_starts[y + 1] = out->count;
    }
    return true;
}

void hmki_release_runs(run_table *table) {
    if (table->mask) {
        hmki_release(&table->mask->allocator, table->row_starts);
        hmki_release(&table->mask->allocator, table->runs);
    }
}
