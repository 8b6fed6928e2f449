/* Dilation and erosion by a disc, in time that does not depend on its radius.
 *
 * Growing spreads the solid pixels. Shrinking spreads the empty ones, with those outside the mask.
 * A pixel that spreads is a seed. As in a distance transform, the two axes are taken in turn. A
 * pass up the rows keeps, for each column, its depth: how far below the nearest seed lies. That
 * seed's disc covers a known number of columns to each side in the present row. One scan to the
 * right and one to the left join those ranges. A second pass, down the rows, adds the seeds
 * above. */
#include "core/base/memory.h"
#include "core/bits/summary.h"

#include <hitmask/transform.h>

typedef struct {
    const hmk_mask *source;
    hmk_mask *result;
    bool solid; /* what spreads */
    int32_t distance;
    int32_t *reach_at; /* by depth: how many columns to a side a seed covers, its own included */
    int32_t *depths;   /* by column; distance + 1 where no seed is in range */
    int32_t *reaches;  /* by column: what is left of the reaches from the left */
} spread;

static void spread_row(const spread *job, int32_t y) {
    const int32_t width = job->result->extent.w;
    const wide_vec from = vec_minus(corner_of(job->result), corner_of(job->source));
    const int32_t from_outside = job->solid ? 0 : job->distance + 1;
    int32_t reach = from_outside;
    for (int32_t x = 0; x < width; x += 64) {
        uint64_t seeds = pixels_from(job->source, from.x + x, from.y + y);
        seeds = job->solid ? seeds : ~seeds;
        for (int32_t i = x; i < min32(x + 64, width); i++, seeds >>= 1) {
            /* The depth is 0 at a seed, and otherwise one more than in the last row. */
            job->depths[i] =
                min32(job->depths[i] + 1, job->distance + 1) & ((int32_t)(seeds & 1) - 1);
            reach = max32(reach - 1, job->reach_at[job->depths[i]]);
            job->reaches[i] = reach;
        }
    }
    reach = from_outside;
    for (int32_t x = (width - 1) & ~63; x >= 0; x -= 64) {
        uint64_t covered = 0;
        for (int32_t i = min32(x + 64, width) - 1; i >= x; i--) {
            reach = max32(reach - 1, job->reaches[i]);
            covered = covered << 1 | (reach > 0);
        }
        uint64_t *word = word_at(job->result, x / 64, y);
        *word = job->solid ? *word | covered : *word & ~covered;
    }
}

static void spread_rows(const spread *job, bool upwards) {
    const hmk_rect extent = job->result->extent;
    for (int32_t x = 0; x < extent.w; x++) {
        job->depths[x] = job->solid ? job->distance + 1 : 0;
    }
    for (int32_t row = 0; row < extent.h; row++) {
        spread_row(job, upwards ? row : extent.h - 1 - row);
    }
}

hmk_status hmk_mask_grow(const hmk_mask *mask, int32_t distance, hmk_mask **out) {
    if (!begin_making(out, mask)) {
        return HMK_ERROR_ARGUMENT;
    }
    const int32_t size = (int32_t)min64(abs64(distance), HMK_MAX_SIDE);
    const int32_t margin = distance > 0 ? size : 0;
    const hmk_rect old = mask->extent;
    const hmk_rect extent = {old.x - margin, old.y - margin, old.w + 2 * margin,
                             old.h + 2 * margin};
    const hmk_status status = hmk_mask_crop(mask, extent, out);
    if (status != HMK_OK || distance == 0) {
        return status;
    }
    int32_t *scratch =
        hmki_allocate(&mask->allocator, (size_t)size + 2 + 2 * (size_t)extent.w, sizeof *scratch);
    if (!scratch) {
        return abandon_mask(out);
    }
    int32_t *depths = scratch + size + 2;
    const spread job = {mask, *out, distance > 0, size, scratch, depths, depths + extent.w};
    for (int32_t depth = 0; depth <= size; depth++) {
        job.reach_at[depth] =
            1 + (int32_t)hmki_square_root((uint32_t)(size * size - depth * depth));
    }
    spread_rows(&job, true);
    spread_rows(&job, false);
    hmki_release(&mask->allocator, scratch);
    hmki_summarise(*out);
    return HMK_OK;
}
