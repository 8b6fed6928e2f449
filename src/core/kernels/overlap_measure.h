/* All that a contact needs, in one pass over the overlap, written once as pair_search.h is. */
#ifndef HMKI_OVERLAP_MEASURE_H
#define HMKI_OVERLAP_MEASURE_H

#include "core/kernels/kernel.h"

enum {
    WIDEST_SUMMED_ROW = 3000, /* past this, a row's fall needs more than 16 bits */
    LOWEST_BANDED_OVERLAP = 3 * BAND_ROWS,
    NEARBY_ROWS = 2 * PROBE_REACH + 1
};

typedef void strip_measurer(const strip_pair *strip, overlap_sums *sums);

/* Adds what was found in a strip or a band whose first pixel lies at `at`. */
HMKI_INLINE void add_sums(overlap_sums *sums, overlap_sums part, wide_vec at) {
    sums->fall = vec_plus(sums->fall, part.fall);
    if (part.count > 0) {
        sums->count += part.count;
        sums->sum.x += part.sum.x + part.count * at.x;
        sums->sum.y += part.sum.y + part.count * at.y;
        sums->bounds = box_joined(sums->bounds, box_moved(part.bounds, at));
    }
}

/* The sum of the places of the set bits: within their bytes, one binary digit at a time, and then
 * of the bytes. */
HMKI_INLINE int64_t sum_of_places(uint64_t word) {
    const uint64_t within_bytes = bits_per_byte(word & 0xAAAAAAAAAAAAAAAA) +
                                  2 * bits_per_byte(word & 0xCCCCCCCCCCCCCCCC) +
                                  4 * bits_per_byte(word & 0xF0F0F0F0F0F0F0F0);
    return (int64_t)(within_bytes * 0x0101010101010101 >> 56) +
           (int64_t)(bits_per_byte(word) * 0x0001020304050607 >> 56) * 8;
}

/* For kernels that take a strip's shared pixels a row at a time. */
HMKI_INLINE void add_shared_word(overlap_sums *sums, uint64_t word, int64_t row) {
    if (word) {
        sums->count += count_bits(word);
        sums->sum = vec_plus(sums->sum, (wide_vec){sum_of_places(word), count_bits(word) * row});
        sums->bounds = box_joined(sums->bounds, bounds_of_word((wide_vec){0, row}, word));
    }
}

/* As rows_from, where the pixel may also lie a little before or below the mask. Below each stripe
 * is the padding of the one before it, or of the last row ends. */
HMKI_INLINE shifted_rows rows_from_margin(const hmk_mask *mask, int32_t x, int32_t y) {
    const uint64_t *first = word_at(mask, 0, y);
    return x < 0 ? (shifted_rows){first, first, 64, -x} : rows_from(mask, x, y);
}

/* The area counts from B's lowest corner, and `offset` is that corner's place in A. */
HMKI_INLINE void measure_strips(strip_measurer *measure, const hmk_mask *a, const hmk_mask *b,
                                hmk_vec offset, hmk_rect area, overlap_sums *sums) {
    for (int32_t y = area.y; y < area.y + area.h; y += STRIP_ROWS) {
        for (int32_t x = area.x; x < area.x + area.w; x += STRIP_COLUMNS) {
            const strip_pair strip = {rows_from_margin(a, x - PROBE_REACH + offset.x, y + offset.y),
                                      rows_from_margin(b, x - PROBE_REACH, y),
                                      min32(area.y + area.h - y, STRIP_ROWS),
                                      {x - PROBE_REACH, y}};
            measure(&strip, sums);
        }
    }
}

/* The spans or the runs of a band's rows, cut to `columns` and counted from the first of those. */
typedef struct {
    int16_t first[BAND_ROWS], end[BAND_ROWS];
} band_ends;

HMKI_INLINE void read_band(const hmk_mask *mask, row_end kind, int32_t y, row_span columns,
                           band_ends *out) {
    const int16_t *firsts = row_ends(mask, kind) + y;
    const int16_t *ends = row_ends(mask, kind + 1) + y;
    const int16_t low = (int16_t)columns.first;
    const int16_t high = (int16_t)min32(columns.end, INT16_MAX);
    HMKI_KEEP_LOOP
    for (int i = 0; i < BAND_ROWS; i++) {
        out->first[i] = (int16_t)(min16(max16(firsts[i], low), high) - low);
        out->end[i] = (int16_t)(min16(max16(ends[i], low), high) - low);
    }
}

HMKI_INLINE int16_t shared_length(const band_ends *a, const band_ends *b, int i, int b_moved) {
    const int16_t first = max16(a->first[i], (int16_t)(b->first[i] + b_moved));
    const int16_t end = min16(a->end[i], (int16_t)(b->end[i] + b_moved));
    return max16((int16_t)(end - first), 0);
}

/* Positive if, between `first` and `end`, a row's span reaches past its run. */
HMKI_INLINE int16_t beyond_run(const band_ends *spans, const band_ends *runs, int i, int16_t first,
                               int16_t end) {
    return max16((int16_t)(runs->first[i] - max16(spans->first[i], first)),
                 (int16_t)(min16(spans->end[i], end) - runs->end[i]));
}

/* The columns in which the spans can meet under any probe. They are empty if the runs there are the
 * whole of the spans, so that the bits have nothing to add. */
HMKI_INLINE row_span columns_needing_bits(const band_ends a_spans[NEARBY_ROWS],
                                          const band_ends a_runs[NEARBY_ROWS],
                                          const band_ends *b_spans, const band_ends *b_runs) {
    int16_t least = INT16_MAX;
    int16_t most = 0;
    int16_t unsure = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BAND_ROWS; i++) {
        HMKI_UNROLL
        for (int row = 0; row < NEARBY_ROWS; row++) {
            const int16_t first =
                (int16_t)(max16(a_spans[row].first[i], b_spans->first[i]) - PROBE_REACH);
            const int16_t end =
                (int16_t)(min16(a_spans[row].end[i], b_spans->end[i]) + PROBE_REACH);
            const int16_t is_near = (int16_t) - ((int16_t)(end - first) > PROBE_REACH);
            const int16_t gaps = max16(beyond_run(&a_spans[row], &a_runs[row], i, first, end),
                                       beyond_run(b_spans, b_runs, i, first, end));
            unsure = max16(unsure, (int16_t)(gaps & is_near));
            least = min16(least, (int16_t)((first & is_near) | (INT16_MAX & ~is_near)));
            most = max16(most, (int16_t)(end & is_near));
        }
    }
    return unsure ? (row_span){least, most} : (row_span){0, 0};
}

HMKI_INLINE wide_vec fall_of_runs(const band_ends a[NEARBY_ROWS], const band_ends *b) {
    int32_t fall_x = 0;
    int32_t fall_y = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BAND_ROWS; i++) {
        int16_t x = 0;
        int16_t y = 0;
        HMKI_UNROLL
        for (int p = 0; p < PROBES; p++) {
            const count_probe probe = count_probes[p];
            const int16_t fall =
                (int16_t)(shared_length(&a[PROBE_REACH - probe.y], b, i, -probe.x) -
                          shared_length(&a[PROBE_REACH + probe.y], b, i, probe.x));
            x = (int16_t)(x + fall * (probe.weight * probe.x));
            y = (int16_t)(y + fall * (probe.weight * probe.y));
        }
        fall_x += x;
        fall_y += y;
    }
    return (wide_vec){fall_x, fall_y};
}

HMKI_INLINE overlap_sums sums_of_runs(const band_ends *a, const band_ends *b) {
    static const int16_t row_numbers[BAND_ROWS] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                   8, 9, 10, 11, 12, 13, 14, 15};
    int32_t count = 0;
    int32_t twice_x = 0;
    int32_t sum_y = 0;
    int16_t x0 = INT16_MAX;
    int16_t y0 = INT16_MAX;
    int16_t x1 = 0;
    int16_t y1 = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BAND_ROWS; i++) {
        const int16_t first = max16(a->first[i], b->first[i]);
        const int16_t length = shared_length(a, b, i, 0);
        const int16_t apart = (int16_t)(length == 0 ? INT16_MAX : 0);
        count += length;
        twice_x += length * (int16_t)(2 * first + length - 1);
        sum_y += length * row_numbers[i];
        x0 = min16(x0, (int16_t)(first | apart));
        y0 = min16(y0, (int16_t)(row_numbers[i] | apart));
        x1 = max16(x1, (int16_t)((first + length) & ~apart));
        y1 = max16(y1, (int16_t)((row_numbers[i] + 1) & ~apart));
    }
    return (overlap_sums){count, {twice_x / 2, sum_y}, {0, 0}, {x0, y0, x1, y1}};
}

/* Most rows of a large sprite have no gaps, and their ends then say all. */
HMKI_INLINE void measure_band(strip_measurer *measure, const hmk_mask *a, const hmk_mask *b,
                              hmk_vec offset, hmk_rect band, overlap_sums *sums) {
    const row_span in_b = {band.x - PROBE_REACH, band.x + band.w + PROBE_REACH};
    const row_span in_a = {in_b.first + offset.x, in_b.end + offset.x};
    band_ends a_spans[NEARBY_ROWS];
    band_ends a_runs[NEARBY_ROWS];
    band_ends b_spans;
    band_ends b_runs;
    HMKI_UNROLL
    for (int row = 0; row < NEARBY_ROWS; row++) {
        read_band(a, SPAN_FIRST, band.y + offset.y + row - PROBE_REACH, in_a, &a_spans[row]);
        read_band(a, RUN_FIRST, band.y + offset.y + row - PROBE_REACH, in_a, &a_runs[row]);
    }
    read_band(b, SPAN_FIRST, band.y, in_b, &b_spans);
    read_band(b, RUN_FIRST, band.y, in_b, &b_runs);
    const row_span unsure = columns_needing_bits(a_spans, a_runs, &b_spans, &b_runs);
    if (unsure.first < unsure.end) {
        const int32_t first = max32(in_b.first + unsure.first, band.x);
        const int32_t end = min32(in_b.first + unsure.end, band.x + band.w);
        measure_strips(measure, a, b, offset, (hmk_rect){first, band.y, end - first, BAND_ROWS},
                       sums);
        return;
    }
    overlap_sums part = sums_of_runs(&a_runs[PROBE_REACH], &b_runs);
    part.fall = fall_of_runs(a_runs, &b_runs);
    add_sums(sums, part, (wide_vec){in_b.first, band.y});
}

/* The part of B that any probe can bring over A. */
HMKI_INLINE hmk_rect probed_area(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    const hmk_rect p = a->bounds;
    const hmk_rect q = b->bounds;
    const hmk_vec first = {max32(p.x - offset.x - PROBE_REACH, q.x),
                           max32(p.y - offset.y - PROBE_REACH, q.y)};
    return (hmk_rect){first.x, first.y,
                      min32(p.x + p.w - offset.x + PROBE_REACH, q.x + q.w) - first.x,
                      min32(p.y + p.h - offset.y + PROBE_REACH, q.y + q.h) - first.y};
}

HMKI_INLINE void measure_masks(strip_measurer *measure, const hmk_mask *a, const hmk_mask *b,
                               hmk_vec offset, overlap_sums *sums) {
    hmk_rect area = probed_area(a, b, offset);
    const int32_t end = area.y + area.h;
    if (area.w <= STRIP_COLUMNS || area.w > WIDEST_SUMMED_ROW || area.h < LOWEST_BANDED_OVERLAP) {
        measure_strips(measure, a, b, offset, area, sums);
        return;
    }
    /* Row ends have no padding below them, so A's lowest rows are left to the bits. */
    if (area.y + offset.y < PROBE_REACH) {
        measure_strips(measure, a, b, offset, (hmk_rect){area.x, area.y, area.w, STRIP_STEP}, sums);
        area.y += STRIP_STEP;
    }
    for (; area.y < end; area.y += BAND_ROWS) {
        measure_band(measure, a, b, offset, area, sums);
    }
}

#endif
