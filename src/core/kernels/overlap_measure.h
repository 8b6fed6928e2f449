/* All that a contact needs, in one pass over the overlap, written once as pair_search.h is. */
#ifndef HMKI_OVERLAP_MEASURE_H
#define HMKI_OVERLAP_MEASURE_H

#include "core/kernels/kernel.h"

enum {
    NEARBY_ROWS = 2 * PROBE_REACH + 1
};

/* Adds what was found in a strip or a band whose first pixel lies at `at`. */
HMKI_INLINE void add_sums(overlap_sums *sums, overlap_sums part, wide_vec at) {
    sums->gradient = vec_plus(sums->gradient, part.gradient);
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

#endif
