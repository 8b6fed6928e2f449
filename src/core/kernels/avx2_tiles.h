/* Sampling a tile of a turned mask with AVX2. Read tile_search.h first. Only avx2.c includes this.
 *
 * The idea is to use a register as a look-up table. The byte shuffle, _mm256_shuffle_epi8(table,
 * indices), does 32 look-ups at once in a table of 16 bytes, and gives zero for a negative index. A
 * tile's footprint is at most 16 by 16 pixels, so it makes two such tables, with a byte for each
 * row:
 *
 *               `left`        `right`
 *             columns 0-7   columns 8-15
 *   row 15     ........      ........
 *     ...                                   The pixel (x, y) is bit x % 8 of
 *   row 1      ....####      ##......       byte y, in the table that x / 8
 *   row 0      ..######      ####....       chooses.
 *
 * A tile is sampled in three stages:
 *
 *   1. avx2_sample_tile loads the footprint. If it is all empty or all solid, that is the answer.
 *   2. avx2_sources works out the x and the y under each pixel of the tile, as bytes.
 *   3. avx2_look_up shuffles by y to get each pixel's row, and by x to get its bit.
 *
 * A vector has 32 bytes, so stages 2 and 3 take half a tile at a time: four rows of eight
 * pixels. */
#ifndef HMKI_AVX2_TILES_H
#define HMKI_AVX2_TILES_H

#include "core/kernels/avx2_basics.h"
#include "core/kernels/tile_search.h"

#if defined(HMKI_HAS_AVX2)

/* Narrows four vectors of 32-bit lanes to one vector of bytes. AVX2 packs each half of a vector by
 * itself, so the bytes are lanes 0-3 of each vector in turn, and then lanes 4-7 of each. */
AVX2_CODE static inline __m256i avx2_packed(const __m256i *four) {
    return _mm256_packs_epi16(_mm256_packs_epi32(four[0], four[1]),
                              _mm256_packs_epi32(four[2], four[3]));
}

/* Works out the offset, per_column * column + per_row * row, for each pixel of a tile.
 *
 * An offset is too wide for a lane, so it is computed in two forms. `fine` is its exact fraction,
 * all 32 bits. `rough` is the whole offset with only 16 bits of fraction, and so is very slightly
 * low. Subtracting the exact fraction from `rough` leaves almost a whole number, and rounding gives
 * the whole part.
 *
 * For avx2_packed to put half a tile in order, its four vectors hold these pixels:
 *
 *   0: columns 0-3 of rows 0 and 2      2: columns 0-3 of rows 1 and 3
 *   1: columns 4-7 of rows 0 and 2      3: columns 4-7 of rows 1 and 3
 */
AVX2_CODE static inline void avx2_fill_offsets(tile_offsets *offsets, int64_t per_column,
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
    /* Half a pixel, so that the shift below rounds. */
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
            /* Two fractions f and g carry when g > UINT32_MAX - f. Less the bias of 2^31, that
             * limit is INT32_MAX - f. */
            avx2_store(offsets->carries_above + half + i * 8,
                       _mm256_sub_epi32(_mm256_set1_epi32(INT32_MAX), fraction));
            whole[i] =
                _mm256_srai_epi32(_mm256_sub_epi32(sum, _mm256_srli_epi32(fraction, 16)), 16);
        }
        avx2_store(offsets->whole + half, avx2_packed(whole));
        fine = _mm256_add_epi32(fine, _mm256_slli_epi32(fine_row, 2));
        rough = _mm256_add_epi32(rough, _mm256_slli_epi32(rough_row, 2));
    }
}

/* The x, or the y, of the mask's pixel under each pixel of half a tile, counted from the
 * footprint's `corner`. `half` is 0 or 32, and `mapped` is that coordinate of the tile's first
 * pixel. A true comparison is -1, so subtracting it adds the carry. */
AVX2_CODE static inline __m256i avx2_sources(const tile_offsets *offsets, ptrdiff_t half,
                                             int64_t mapped, int32_t corner) {
    const __m256i fraction = _mm256_set1_epi32(biased_fraction(mapped));
    __m256i carries[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        carries[i] = _mm256_cmpgt_epi32(fraction, avx2_load(offsets->carries_above + half + i * 8));
    }
    const __m256i start = _mm256_set1_epi8((char)((mapped >> MAP_BITS) - corner));
    return _mm256_sub_epi8(_mm256_add_epi8(start, avx2_load(offsets->whole + half)),
                           avx2_packed(carries));
}

/* Loads 16 rows of 16 pixels into 16-bit lanes. Rows arrive four at a time, in 64-bit lanes, and
 * are interleaved. That leaves them in the order 0 4 8 12, 1 5 9 13, and so on. */
AVX2_CODE static inline __m256i avx2_footprint(shifted_rows from) {
    const __m256i lower = _mm256_blend_epi16(
        avx2_shifted_rows(from, 0), _mm256_slli_epi64(avx2_shifted_rows(from, 4), 16), 0x22);
    const __m256i upper = _mm256_blend_epi16(
        avx2_shifted_rows(from, 8), _mm256_slli_epi64(avx2_shifted_rows(from, 12), 16), 0x22);
    return _mm256_blend_epi32(lower, _mm256_slli_epi64(upper, 32), 0xAA);
}

/* Looks up all 64 pixels. `rows` is from avx2_footprint, and starts at the mask's pixel `corner`. A
 * pixel left of the mask or below it has a negative index, and so comes out empty, as it should. */
AVX2_CODE static inline tile_bits avx2_look_up(__m256i rows, const tile_sampler *sampler,
                                               wide_vec mapped, hmk_vec corner) {
    /* Sort the rows into the two tables. Each row has a left and a right byte. Within each half of
     * the vector, this shuffle puts pairs of left bytes first, and then pairs of right ones: rows
     * (0 1) (4 5) (8 9) (12 13) in the lower half, and (2 3) (6 7) (10 11) (14 15) in the upper. */
    const __m256i by_side =
        _mm256_shuffle_epi8(rows, _mm256_setr_epi64x(0x0E060C040A020800, 0x0F070D050B030901,
                                                     0x0E060C040A020800, 0x0F070D050B030901));
    /* Interleaving the two halves' pairs gives rows 0 to 15 in order. A shuffle looks up only
     * within its own half of a vector, so each half is first copied to both. */
    const __m256i lower = _mm256_permute4x64_epi64(by_side, 0x44);
    const __m256i upper = _mm256_permute4x64_epi64(by_side, 0xEE);
    const __m256i left = _mm256_unpacklo_epi16(lower, upper);
    const __m256i right = _mm256_unpackhi_epi16(lower, upper);
    const __m256i bit_of_column = _mm256_set1_epi64x((int64_t)0x8040201008040201);
    tile_bits empty = 0;
    for (ptrdiff_t half = 0; half < TILE_PIXELS; half += 32) {
        const __m256i x = avx2_sources(&sampler->x, half, mapped.x, corner.x);
        const __m256i y = avx2_sources(&sampler->y, half, mapped.y, corner.y);
        /* The blend chooses by the top bit of each byte, so bit 3 of x is shifted up there. */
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
    HMKI_ASSERT(footprint.x1 - footprint.x0 <= FOOTPRINT_SIDE);
    HMKI_ASSERT(footprint.y1 - footprint.y0 <= FOOTPRINT_SIDE);
    const hmk_vec corner = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const __m256i rows = avx2_footprint(rows_from(sampler->source->mask, corner.x, corner.y));
    const __m256i row_numbers =
        _mm256_setr_epi16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    /* `inside` picks the footprint out of the 16 by 16 pixels that were loaded. */
    const __m256i inside = _mm256_and_si256(
        _mm256_cmpgt_epi16(_mm256_set1_epi16((int16_t)(footprint.y1 - corner.y)), row_numbers),
        _mm256_set1_epi16((int16_t)((1 << (footprint.x1 - corner.x)) - 1)));
    if (_mm256_testz_si256(rows, inside)) {
        return 0;
    }
    /* If all those pixels are solid, so is the tile, unless the footprint also hangs over the left
     * or the bottom of the mask, which `inside` does not cover. */
    if (_mm256_testc_si256(rows, inside) & ((footprint.x0 | footprint.y0) >= 0)) {
        return wanted;
    }
    return avx2_look_up(rows, sampler, mapped, corner);
}

/* Reads 8 by 8 pixels of a plain mask. After the blend, the 32-bit lanes hold rows 0 4 1 5 2 6 3 7.
 * The shuffle moves each row's lowest byte to that row's place in the tile and clears the rest, so
 * ORing the vector's halves gives the tile. */
AVX2_CODE static inline tile_bits avx2_read_tile(const hmk_mask *mask, int32_t x, int32_t y) {
    const shifted_rows from = rows_from(mask, x, y);
    const __m256i rows = _mm256_blend_epi32(
        avx2_shifted_rows(from, 0), _mm256_slli_epi64(avx2_shifted_rows(from, 4), 32), 0xAA);
    const __m256i bytes = _mm256_shuffle_epi8(
        rows, _mm256_setr_epi64x((int64_t)0xFFFF0C04FFFF0800, -1, 0x0C04FFFF0800FFFF, -1));
    return (tile_bits)_mm_cvtsi128_si64(
        _mm_or_si128(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1)));
}

#endif
#endif
