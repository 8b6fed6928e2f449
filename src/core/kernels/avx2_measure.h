/* The AVX2 kernel's `measure_block`, which takes four or eight rows at a time. Read
 * overlap_measure.h first. Only avx2.c includes this. */
#ifndef HMKI_AVX2_MEASURE_H
#define HMKI_AVX2_MEASURE_H

#include "core/kernels/avx2_basics.h"

#if defined(HMKI_HAS_AVX2)

/* How many bits A shares with B, in each byte. */
AVX2_CODE static inline __m256i avx2_probe_count(__m256i a, __m256i b) {
    return avx2_bits_per_byte(_mm256_and_si256(a, b));
}

/* Adds `times` times each byte. AVX2 cannot multiply bytes, but `times` is a constant from -2 to
 * 2. */
AVX2_CODE static inline __m256i avx2_add_times(__m256i sum, __m256i bytes, int times) {
    const __m256i size = times == 2 || times == -2 ? _mm256_add_epi8(bytes, bytes) : bytes;
    if (times == 0) {
        return sum;
    }
    return times > 0 ? _mm256_add_epi8(sum, size) : _mm256_sub_epi8(sum, size);
}

/* The sums so far, still spread over the lanes. The gradient's lanes have 16 bits, and the other
 * sums' 32. `columns` is the OR of all shared rows. The last row is kept inverted, because AVX2 can
 * find the least of a vector's lanes but not the greatest. */
typedef struct {
    __m256i gradient_x, gradient_y, count, sum_x, sum_y, columns, first_row, last_row_inverted;
} avx2_sums;

/* a[i] is A's rows as B meets them after moving i - PROBE_REACH up, and b[i] is B's rows after
 * moving as far to the right. */
AVX2_CODE HMKI_INLINE void avx2_add_gradient(avx2_sums *sums, const __m256i a[NEARBY_ROWS],
                                             const __m256i b[NEARBY_ROWS]) {
    __m256i x = _mm256_setzero_si256();
    __m256i y = x;
    HMKI_UNROLL
    for (int p = 0; p < PROBES; p++) {
        const count_probe probe = count_probes[p];
        const __m256i change =
            _mm256_sub_epi8(avx2_probe_count(a[PROBE_REACH + probe.y], b[PROBE_REACH + probe.x]),
                            avx2_probe_count(a[PROBE_REACH - probe.y], b[PROBE_REACH - probe.x]));
        x = avx2_add_times(x, change, probe.weight * probe.x);
        y = avx2_add_times(y, change, probe.weight * probe.y);
    }
    sums->gradient_x =
        _mm256_add_epi16(sums->gradient_x, _mm256_maddubs_epi16(_mm256_set1_epi8(1), x));
    sums->gradient_y =
        _mm256_add_epi16(sums->gradient_y, _mm256_maddubs_epi16(_mm256_set1_epi8(1), y));
}

/* Four rows of 64 pixels, from `row` up. A narrow block gives eight rows of 32 instead, which lie
 * in the order 0 4 1 5 2 6 3 7. */
AVX2_CODE HMKI_INLINE __m256i avx2_block_rows(shifted_rows from, int32_t row, bool is_narrow) {
    const __m256i rows = avx2_shifted_rows(from, row);
    return is_narrow ? _mm256_blend_epi32(
                           rows, _mm256_slli_epi64(avx2_shifted_rows(from, row + 4), 32), 0xAA)
                     : rows;
}

/* Adds the shared pixels of such rows to all the sums but the gradient. */
AVX2_CODE HMKI_INLINE void avx2_add_shared(avx2_sums *sums, __m256i shared, int32_t row,
                                           bool is_narrow) {
    const __m256i rows = _mm256_add_epi32(_mm256_set1_epi32(row),
                                          is_narrow ? _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)
                                                    : _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3));
    /* For each value of a nibble, the sum of its set bits' places in their byte. */
    const __m256i low_places = _mm256_setr_epi64x(0x0303020201010000, 0x0606050504040303,
                                                  0x0303020201010000, 0x0606050504040303);
    const __m256i high_places = _mm256_setr_epi64x(0x0F0B0A0609050400, 0x1612110D100C0B07,
                                                   0x0F0B0A0609050400, 0x1612110D100C0B07);
    const __m256i ones = _mm256_set1_epi16(1);
    /* Each byte's first column. */
    const __m256i columns = _mm256_set1_epi64x(is_narrow ? 0x1810080018100800 : 0x3830282018100800);
    const __m256i bytes = avx2_bits_per_byte(shared);
    const __m256i places = avx2_sum_by_nibbles(shared, low_places, high_places);
    const __m256i x = _mm256_add_epi16(_mm256_maddubs_epi16(bytes, columns),
                                       _mm256_maddubs_epi16(places, _mm256_set1_epi8(1)));
    const __m256i counts =
        _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), ones);
    /* All ones in the 16-bit lanes that must not count as the first or the last row. */
    const __m256i ignored = _mm256_or_si256(_mm256_cmpeq_epi32(shared, _mm256_setzero_si256()),
                                            _mm256_set1_epi32(-0x10000));
    sums->count = _mm256_add_epi32(sums->count, counts);
    sums->sum_x = _mm256_add_epi32(sums->sum_x, _mm256_madd_epi16(x, ones));
    sums->sum_y = _mm256_add_epi32(sums->sum_y, _mm256_madd_epi16(counts, rows));
    sums->columns = _mm256_or_si256(sums->columns, shared);
    sums->first_row = _mm256_min_epu16(sums->first_row, _mm256_or_si256(rows, ignored));
    sums->last_row_inverted =
        _mm256_min_epu16(sums->last_row_inverted,
                         _mm256_or_si256(_mm256_xor_si256(rows, _mm256_set1_epi16(-1)), ignored));
}

AVX2_CODE static inline uint64_t avx2_any_row(__m256i words) {
    const __m128i half =
        _mm_or_si128(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
    return (uint64_t)(_mm_cvtsi128_si64(half) | _mm_extract_epi64(half, 1));
}

/* Adds up the lanes. */
AVX2_CODE HMKI_INLINE overlap_sums avx2_totals(const avx2_sums *sums, bool is_narrow) {
    const uint64_t any = avx2_any_row(sums->columns);
    const uint64_t columns = is_narrow ? (uint32_t)(any | any >> 32) : any;
    const __m256i ones = _mm256_set1_epi16(1);
    overlap_sums totals = {avx2_sum(sums->count),
                           {avx2_sum(sums->sum_x), avx2_sum(sums->sum_y)},
                           {avx2_sum(_mm256_madd_epi16(sums->gradient_x, ones)),
                            avx2_sum(_mm256_madd_epi16(sums->gradient_y, ones))},
                           {0}};
    if (columns) {
        totals.bounds =
            (wide_box){lowest_bit(columns), avx2_least(sums->first_row), highest_bit(columns) + 1,
                       0x10000 - avx2_least(sums->last_row_inverted)};
    }
    return totals;
}

AVX2_CODE HMKI_INLINE void avx2_measure_rows(const block_pair *block, overlap_sums *out,
                                             bool is_narrow) {
    HMKI_ASSERT(block->rows <= BLOCK_ROWS);
    const uint64_t narrow_bits = bits_between(PROBE_REACH, PROBE_REACH + NARROW_COLUMNS);
    const uint64_t bits = is_narrow ? narrow_bits << 32 | narrow_bits : BLOCK_BITS;
    avx2_sums sums = {.first_row = _mm256_set1_epi16(-1),
                      .last_row_inverted = _mm256_set1_epi16(-1)};
    for (int32_t row = 0; row < block->rows;
         row += is_narrow ? 2 * BLOCK_ROWS_AT_ONCE : BLOCK_ROWS_AT_ONCE) {
        const __m256i rows = _mm256_and_si256(avx2_block_rows(block->b, row, is_narrow),
                                              _mm256_set1_epi64x((int64_t)bits));
        __m256i a[NEARBY_ROWS];
        __m256i b[NEARBY_ROWS];
        HMKI_UNROLL
        for (int i = 0; i < NEARBY_ROWS; i++) {
            a[i] = avx2_block_rows(block->a, row + i - PROBE_REACH, is_narrow);
            b[i] = i < PROBE_REACH ? _mm256_srli_epi64(rows, PROBE_REACH - i)
                                   : _mm256_slli_epi64(rows, i - PROBE_REACH);
        }
        avx2_add_gradient(&sums, a, b);
        avx2_add_shared(&sums, _mm256_and_si256(a[PROBE_REACH], rows), row, is_narrow);
    }
    add_sums(out, avx2_totals(&sums, is_narrow), block->at);
}

AVX2_CODE static void avx2_measure_block(const block_pair *block, overlap_sums *out) {
    if (block->is_narrow) {
        avx2_measure_rows(block, out, true);
    } else {
        avx2_measure_rows(block, out, false);
    }
}

#endif
#endif
