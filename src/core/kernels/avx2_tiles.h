/* The AVX2 kernel's steps for tile_search.h. Only avx2.c includes it. */
#ifndef HMKI_AVX2_TILES_H
#define HMKI_AVX2_TILES_H

#include "core/kernels/avx2_basics.h"
#include "core/kernels/tile_search.h"

#if defined(HMKI_HAS_AVX2)

/* Packing four vectors to bytes takes their lower halves first. */
AVX2_CODE static inline __m256i avx2_packed(const __m256i *four) {
    return _mm256_packs_epi16(_mm256_packs_epi32(four[0], four[1]),
                              _mm256_packs_epi32(four[2], four[3]));
}

/* Lanes are in the order that packing turns into a tile's. The whole parts come from sums with 16
 * bits of fraction, which cannot be far out once the exact fractions are taken from them. */
AVX2_CODE static inline void avx2_fill_lanes(tile_lanes *lanes, int64_t per_column,
                                             int64_t per_row) {
    const __m256i columns = _mm256_setr_epi32(0, 1, 2, 3, 0, 1, 2, 3);
    const __m256i rows = _mm256_setr_epi32(0, 0, 0, 0, 2, 2, 2, 2);
    const __m256i fine_column = _mm256_set1_epi32((int32_t)per_column);
    const __m256i fine_row = _mm256_set1_epi32((int32_t)per_row);
    const __m256i rough_column = _mm256_set1_epi32((int32_t)(per_column >> 16));
    const __m256i rough_row = _mm256_set1_epi32((int32_t)(per_row >> 16));
    __m256i fine = _mm256_add_epi32(_mm256_mullo_epi32(fine_column, columns),
                                    _mm256_mullo_epi32(fine_row, rows));
    __m256i rough = _mm256_add_epi32(_mm256_mullo_epi32(rough_column, columns),
                                     _mm256_mullo_epi32(rough_row, rows));
    rough = _mm256_add_epi32(rough, _mm256_set1_epi32(0x8000));
    for (ptrdiff_t half = 0; half < TILE_PIXELS; half += 32) {
        __m256i whole[4];
        for (ptrdiff_t i = 0; i < 4; i++) {
            __m256i fraction = fine;
            __m256i sum = rough;
            if (i & 1) {
                fraction = _mm256_add_epi32(fraction, _mm256_slli_epi32(fine_column, 2));
                sum = _mm256_add_epi32(sum, _mm256_slli_epi32(rough_column, 2));
            }
            if (i & 2) {
                fraction = _mm256_add_epi32(fraction, fine_row);
                sum = _mm256_add_epi32(sum, rough_row);
            }
            avx2_store(lanes->carries_above + half + i * 8,
                       _mm256_sub_epi32(_mm256_set1_epi32(INT32_MAX), fraction));
            whole[i] =
                _mm256_srai_epi32(_mm256_sub_epi32(sum, _mm256_srli_epi32(fraction, 16)), 16);
        }
        avx2_store(lanes->whole + half, avx2_packed(whole));
        fine = _mm256_add_epi32(fine, _mm256_slli_epi32(fine_row, 2));
        rough = _mm256_add_epi32(rough, _mm256_slli_epi32(rough_row, 2));
    }
}

/* One coordinate of the pixels under half a tile, counted from `first`. */
AVX2_CODE static inline __m256i avx2_sources(const tile_lanes *lanes, ptrdiff_t half,
                                             int64_t mapped, int32_t first) {
    const __m256i fraction = _mm256_set1_epi32(offset_fraction(mapped));
    __m256i carries[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        carries[i] = _mm256_cmpgt_epi32(fraction, avx2_load(lanes->carries_above + half + i * 8));
    }
    const __m256i start = _mm256_set1_epi8((char)((mapped >> MAP_BITS) - first));
    return _mm256_sub_epi8(_mm256_add_epi8(start, avx2_load(lanes->whole + half)),
                           avx2_packed(carries));
}

/* 16 pixels of each of 16 rows, in the order 0 4 8 12 1 5 and so on. */
AVX2_CODE static inline __m256i avx2_footprint(shifted_rows from) {
    const __m256i lower = _mm256_blend_epi16(
        avx2_shifted_rows(from, 0), _mm256_slli_epi64(avx2_shifted_rows(from, 4), 16), 0x22);
    const __m256i upper = _mm256_blend_epi16(
        avx2_shifted_rows(from, 8), _mm256_slli_epi64(avx2_shifted_rows(from, 12), 16), 0x22);
    return _mm256_blend_epi32(lower, _mm256_slli_epi64(upper, 32), 0xAA);
}

/* A byte shuffle gives zero for a negative index, which is right for pixels before the mask. */
AVX2_CODE static inline tile_bits avx2_look_up(__m256i rows, const tile_sampler *sampler,
                                               wide_vec mapped, hmk_vec first) {
    const __m256i by_side =
        _mm256_shuffle_epi8(rows, _mm256_setr_epi64x(0x0E060C040A020800, 0x0F070D050B030901,
                                                     0x0E060C040A020800, 0x0F070D050B030901));
    const __m256i lower = _mm256_permute4x64_epi64(by_side, 0x44);
    const __m256i upper = _mm256_permute4x64_epi64(by_side, 0xEE);
    const __m256i left = _mm256_unpacklo_epi16(lower, upper);
    const __m256i right = _mm256_unpackhi_epi16(lower, upper);
    const __m256i bit_of_column = _mm256_set1_epi64x((int64_t)0x8040201008040201);
    tile_bits empty = 0;
    for (ptrdiff_t half = 0; half < TILE_PIXELS; half += 32) {
        const __m256i x = avx2_sources(&sampler->x, half, mapped.x, first.x);
        const __m256i y = avx2_sources(&sampler->y, half, mapped.y, first.y);
        const __m256i bytes = _mm256_blendv_epi8(
            _mm256_shuffle_epi8(left, y), _mm256_shuffle_epi8(right, y), _mm256_slli_epi16(x, 4));
        const __m256i bits = _mm256_and_si256(bytes, _mm256_shuffle_epi8(bit_of_column, x));
        empty |= (tile_bits)(uint32_t)_mm256_movemask_epi8(
                     _mm256_cmpeq_epi8(bits, _mm256_setzero_si256()))
                 << half;
    }
    return ~empty;
}

AVX2_CODE static inline tile_bits avx2_sample_tile(const tile_sampler *sampler, wide_vec mapped,
                                                   wide_box footprint, tile_bits wanted) {
    const hmk_vec first = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const __m256i rows = avx2_footprint(rows_from(sampler->source->mask, first.x, first.y));
    const __m256i row_numbers =
        _mm256_setr_epi16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    const __m256i inside = _mm256_and_si256(
        _mm256_cmpgt_epi16(_mm256_set1_epi16((int16_t)(footprint.y1 - first.y)), row_numbers),
        _mm256_set1_epi16((int16_t)((1 << (footprint.x1 - first.x)) - 1)));
    if (_mm256_testz_si256(rows, inside)) {
        return 0;
    }
    if (_mm256_testc_si256(rows, inside) & ((footprint.x0 | footprint.y0) >= 0)) {
        return wanted;
    }
    return avx2_look_up(rows, sampler, mapped, first);
}

AVX2_CODE static inline tile_bits avx2_read_tile(const hmk_mask *mask, int32_t x, int32_t y) {
    const shifted_rows from = rows_from(mask, x, y);
    const __m256i rows = _mm256_blend_epi32(
        avx2_shifted_rows(from, 0), _mm256_slli_epi64(avx2_shifted_rows(from, 4), 32), 0xAA);
    const __m256i bytes = _mm256_shuffle_epi8(
        rows, _mm256_setr_epi64x((int64_t)0xFFFF0C04FFFF0800, -1, 0x0C04FFFF0800FFFF, -1));
    return (tile_bits)_mm_cvtsi128_si64(
        _mm_or_si128(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1)));
}

AVX2_CODE static inline void avx2_put_tile(uint64_t *words, tile_bits tile, int32_t shift) {
    for (int row = 0; row < TILE_SIDE; row += 4) {
        const __m256i rows =
            _mm256_cvtepu8_epi64(_mm_cvtsi32_si128((int32_t)(tile >> row * TILE_SIDE)));
        avx2_store(words + row,
                   _mm256_or_si256(avx2_load(words + row),
                                   _mm256_sllv_epi64(rows, _mm256_set1_epi64x(shift))));
    }
}

#endif
#endif
