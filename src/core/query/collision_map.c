/* Hit or miss at every position of B. That set is the Minkowski difference of the masks: the
 * Minkowski sum of A and of B turned by 180 degrees.
 *
 * A Minkowski sum is what a brush paints when it is put down on every solid pixel of the other
 * mask. A whole run of such pixels paints the brush smeared sideways by the run's length. So one
 * smeared copy is ORed into the map for each run. The two masks can swap roles, and the cheaper way
 * is used. */
#include "core/base/heap_sort.h"
#include "core/base/memory.h"
#include "core/bits/runs.h"
#include "core/bits/summary.h"

#include <hitmask/overlap.h>

typedef struct {
    int16_t length, x, y;
} brush_stroke;

static bool is_shorter(const void *a, const void *b, const void *unused) {
    (void)unused;
    return ((const brush_stroke *)a)->length < ((const brush_stroke *)b)->length;
}

static void or_shifted_stripe(uint64_t *HMKI_RESTRICT to, const uint64_t *HMKI_RESTRICT from,
                              int32_t rows, int32_t left, int32_t right) {
    for (int32_t y = 0; y < rows; y++) {
        to[y] |= from[y] << left >> right;
    }
}

/* ORs the first `width` columns of one mask into another at `at`. They may be the same mask if
 * at.y is 0, because it goes from right to left. */
static void or_moved(hmk_mask *to, const hmk_mask *from, int32_t width, hmk_vec at) {
    const int32_t rows = from->extent.h;
    const int32_t shift = at.x & 63;
    for (int32_t stripe = (width - 1) / 64; stripe >= 0; stripe--) {
        const int32_t target = stripe + at.x / 64;
        const uint64_t *words = word_at(from, stripe, 0);
        if (shift != 0 && (target + 1) * 64 < at.x + width) {
            or_shifted_stripe(word_at(to, target + 1, at.y), words, rows, 0, 64 - shift);
        }
        uint64_t *into = word_at(to, target, at.y);
        if (into != words) {
            or_shifted_stripe(into, words, rows, shift, 0);
            continue;
        }
        for (int32_t y = 0; y < rows; y++) {
            into[y] |= into[y] << shift;
        }
    }
}

/* The runs, shortest first, so that the smear for each can be made from the one before. */
static brush_stroke *strokes_of(const run_table *table) {
    brush_stroke *strokes = hmki_allocate(&table->mask->allocator, table->count, sizeof *strokes);
    if (!strokes) {
        return NULL;
    }
    for (int32_t y = 0; y < table->mask->extent.h; y++) {
        for (uint32_t i = table->row_starts[y]; i < table->row_starts[y + 1]; i++) {
            const stored_run run = table->runs[i];
            strokes[i] = (brush_stroke){(int16_t)(run.end - run.first), run.first, (int16_t)y};
        }
    }
    heap_sort((sortable){strokes, sizeof *strokes, is_shorter, NULL}, table->count);
    return strokes;
}

/* ORs `brush` into the map once for each of the runs. ORing the smear with itself, shifted, can
 * double its length each time. */
static bool smear_into(hmk_mask *map, const hmk_mask *brush, const run_table *runs) {
    hmk_mask *smeared = NULL;
    brush_stroke *strokes = strokes_of(runs);
    const bool has_memory =
        strokes && hmki_new_mask((wide_box){0, 0, map->extent.w, brush->extent.h}, &map->allocator,
                                 &smeared) == HMK_OK;
    if (has_memory) {
        or_moved(smeared, brush, brush->extent.w, (hmk_vec){0, 0});
    }
    int32_t length = 1;
    for (uint32_t i = 0; has_memory && i < runs->count; i++) {
        while (length < strokes[i].length) {
            const int32_t more = min32(length, strokes[i].length - length);
            or_moved(smeared, smeared, brush->extent.w + length - 1, (hmk_vec){more, 0});
            length += more;
        }
        or_moved(map, smeared, brush->extent.w + length - 1, (hmk_vec){strokes[i].x, strokes[i].y});
    }
    hmk_mask_destroy(smeared);
    hmki_release(&runs->mask->allocator, strokes);
    return has_memory;
}

static hmk_status half_turned(const hmk_mask *mask, hmk_mask **out) {
    const hmk_rect extent = mask->extent;
    const hmk_status status =
        hmki_new_mask((wide_box){0, 0, extent.w, extent.h}, &mask->allocator, out);
    for (int32_t y = 0; status == HMK_OK && y < extent.h; y++) {
        for (row_range run = {0, 0}; next_run(mask, y, extent.w, true, &run);) {
            write_range(*out, extent.h - 1 - y,
                        (row_range){extent.w - run.end, extent.w - run.first}, true);
        }
    }
    return status;
}

hmk_status hmk_collision_map(const hmk_mask *a, const hmk_mask *b, hmk_mask **out) {
    if (!begin_making(out, a && b)) {
        return HMK_ERROR_ARGUMENT;
    }
    const wide_box p = box_of_rect(a->extent);
    const wide_box q = box_of_rect(b->extent);
    const wide_box extent = {p.x0 - q.x1 + 1, p.y0 - q.y1 + 1, p.x1 - q.x0, p.y1 - q.y0};
    const hmk_status status = hmki_new_mask(extent, &a->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    hmk_mask *turned = NULL;
    run_table a_runs = {0};
    run_table b_runs = {0};
    bool has_memory = half_turned(b, &turned) == HMK_OK && hmki_list_runs(a, true, &a_runs) &&
                      hmki_list_runs(turned, true, &b_runs);
    if (has_memory) {
        const bool b_is_cheaper =
            (int64_t)b_runs.count * a->extent.h <= (int64_t)a_runs.count * b->extent.h;
        has_memory =
            b_is_cheaper ? smear_into(*out, a, &b_runs) : smear_into(*out, turned, &a_runs);
    }
    hmki_release_runs(&a_runs);
    hmki_release_runs(&b_runs);
    hmk_mask_destroy(turned);
    if (!has_memory) {
        return abandon_mask(out);
    }
    hmki_summarise(*out);
    return HMK_OK;
}
