/* The count at every position of B. As one run slides over another, their overlap rises, levels off
 * and falls:
 *
 *   count      ____
 *             /    \
 *       _____/      \_____  x
 *
 * So its slope changes by 1 at just four places, the bends. The bends of all pairs of runs are
 * added into one array. Summing that array gives the slope at each x, and summing again the
 * count. */
#include "core/base/memory.h"
#include "core/bits/runs.h"

#include <hitmask/overlap.h>

typedef struct {
    run_table a, b;
    int32_t *bends; /* the change of slope at each offset of B, plus B's width */
    int32_t width;  /* of both masks together */
} count_job;

/* The rows of B that lie over A when B is `rise` higher. */
static row_range rows_in_reach(const count_job *job, int64_t rise) {
    const int64_t height = job->b.mask->extent.h;
    return (row_range){(int32_t)clamp64(-rise, 0, height),
                       (int32_t)clamp64(job->a.mask->extent.h - rise, 0, height)};
}

static int64_t runs_in_row(const run_table *table, int64_t y) {
    return table->row_starts[y + 1] - table->row_starts[y];
}

/* Noisy masks have so many pairs of runs that counting each position is cheaper. */
static bool runs_are_cheaper(const count_job *job, int64_t rise, int32_t columns) {
    const row_range rows = rows_in_reach(job, rise);
    const int64_t stripes = min32(job->a.mask->stripes, job->b.mask->stripes);
    int64_t pairs = 0;
    for (int32_t y = rows.first; y < rows.end; y++) {
        pairs += runs_in_row(&job->a, y + rise) * runs_in_row(&job->b, y);
    }
    return 4 * pairs + job->width < columns * (16 + stripes * (rows.end - rows.first));
}

static void add_bends(const count_job *job, int64_t a_y, int32_t b_y) {
    for (uint32_t j = job->b.row_starts[b_y]; j < job->b.row_starts[b_y + 1]; j++) {
        int32_t *from_end = job->bends + job->b.mask->extent.w - job->b.runs[j].end;
        int32_t *from_first = job->bends + job->b.mask->extent.w - job->b.runs[j].first;
        for (uint32_t i = job->a.row_starts[a_y]; i < job->a.row_starts[a_y + 1]; i++) {
            const stored_run run = job->a.runs[i];
            from_end[run.first]++;
            from_first[run.first]--;
            from_end[run.end]--;
            from_first[run.end]++;
        }
    }
}

static void count_row_by_runs(const count_job *job, wide_vec offset, int32_t columns,
                              int32_t *counts) {
    memset(job->bends, 0, ((size_t)job->width + 1) * sizeof *job->bends);
    memset(counts, 0, (size_t)columns * sizeof *counts);
    const row_range rows = rows_in_reach(job, offset.y);
    for (int32_t y = rows.first; y < rows.end; y++) {
        add_bends(job, y + offset.y, y);
    }
    const int64_t first = offset.x + job->b.mask->extent.w;
    int32_t slope = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < job->width && i - first < columns; i++) {
        if (i >= first) {
            counts[i - first] = count;
        }
        slope += job->bends[i];
        count += slope;
    }
}

hmk_status hmk_collision_counts(const hmk_mask *a, const hmk_mask *b, hmk_rect positions,
                                int32_t *counts) {
    if (!a || !b || !counts || positions.w < 0 || positions.h < 0) {
        return HMK_ERROR_ARGUMENT;
    }
    count_job job = {.width = a->extent.w + b->extent.w};
    job.bends = hmki_allocate(&a->allocator, (size_t)job.width + 1, sizeof *job.bends);
    const bool has_memory =
        job.bends && hmki_list_runs(a, true, &job.a) && hmki_list_runs(b, true, &job.b);
    for (int64_t row = 0; has_memory && row < positions.h; row++, counts += positions.w) {
        const wide_vec at = {positions.x, positions.y + row};
        const wide_vec offset = vec_plus(at, vec_minus(corner_of(b), corner_of(a)));
        if (runs_are_cheaper(&job, offset.y, positions.w)) {
            count_row_by_runs(&job, offset, positions.w, counts);
            continue;
        }
        for (int32_t i = 0; i < positions.w; i++) {
            const hmk_vec b_at = narrow((wide_vec){at.x + i, at.y});
            counts[i] = (int32_t)hmk_overlap_count(a, (hmk_vec){0, 0}, b, b_at);
        }
    }
    hmki_release(&a->allocator, job.bends);
    hmki_release_runs(&job.a);
    hmki_release_runs(&job.b);
    return has_memory ? HMK_OK : HMK_ERROR_MEMORY;
}
