/* The kernel for x86-64 processors with AVX2. It needs no compiler flag. */
#include "core/kernels/hull_sweep.h"
#include "core/kernels/overlap_measure.h"
#include "core/kernels/pair_search.h"
#include "core/kernels/tile_search.h"

#if defined(HMKI_HAS_AVX2)

#include <immintrin.h>

#if defined(__GNUC__)
#define AVX2_CODE __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define AVX2_CODE
#endif

AVX2_CODE static inline __m256i avx2_load(const void *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2_CODE static inline void avx2_store(void *to, __m256i value) {
    _mm256_storeu_si256((__m256i *)to, value);
}

AVX2_CODE static inline bool avx2_any(__m256i bits) {
    return !_mm256_testz_si256(bits, bits);
}

AVX2_CODE static inline __m256i avx2_difference(const int16_t *a, const int16_t *b) {
    return _mm256_sub_epi16(avx2_load(a), avx2_load(b));
}

AVX2_CODE static inline bool avx2_hulls_meet(const hmk_mask *a, const hmk_mask *b, int16_t x,
                                             int16_t y) {
    const __m256i shift =
        _mm256_add_epi16(_mm256_mullo_epi16(avx2_load(hull_axis_x), _mm256_set1_epi16(x)),
                         _mm256_mullo_epi16(avx2_load(hull_axis_y), _mm256_set1_epi16(y)));
    const __m256i beyond = _mm256_cmpgt_epi16(shift, avx2_difference(a->hull_high, b->hull_low));
    const __m256i before = _mm256_cmpgt_epi16(avx2_difference(a->hull_low, b->hull_high), shift);
    return _mm256_movemask_epi8(_mm256_or_si256(beyond, before)) == 0;
}

AVX2_CODE static inline __m256i avx2_between(__m256i low, int16_t value, __m256i high) {
    const __m256i values = _mm256_set1_epi16(value);
    return _mm256_and_si256(_mm256_cmpgt_epi16(values, low), _mm256_cmpgt_epi16(high, values));
}

AVX2_CODE static inline bool avx2_cores_meet(const core_lanes *a, const core_lanes *b, int16_t x,
                                             int16_t y) {
    const __m256i in_x =
        avx2_between(avx2_difference(a->x0, b->x1), x, avx2_difference(a->x1, b->x0));
    const __m256i in_y =
        avx2_between(avx2_difference(a->y0, b->y1), y, avx2_difference(a->y1, b->y0));
    return _mm256_movemask_epi8(_mm256_and_si256(in_x, in_y)) != 0;
}

/* Where a band's spans or runs meet, row by row. */
typedef struct {
    __m256i first, end, length;
} avx2_band;

AVX2_CODE static inline avx2_band avx2_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const __m256i gap = _mm256_set1_epi16((int16_t)pair->gap);
    avx2_band band;
    band.first = _mm256_max_epu16(_mm256_subs_epu16(avx2_load(left_ends(pair, kind, row)), gap),
                                  avx2_load(right_ends(pair, kind, row)));
    band.end = _mm256_min_epu16(_mm256_subs_epu16(avx2_load(left_ends(pair, kind + 1, row)), gap),
                                avx2_load(right_ends(pair, kind + 1, row)));
    band.length = _mm256_subs_epu16(band.end, band.first);
    return band;
}

AVX2_CODE static inline bool avx2_band_meets(const mask_pair *pair, int32_t row, row_end kind) {
    return avx2_any(avx2_shared(pair, row, kind).length);
}

AVX2_CODE static inline int32_t avx2_sum(__m256i values) {
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

AVX2_CODE static inline band_estimate avx2_estimate_band(const mask_pair *pair, int32_t row) {
    const __m256i most = avx2_shared(pair, row, SPAN_FIRST).length;
    const __m256i least = avx2_shared(pair, row, RUN_FIRST).length;
    return (band_estimate){!avx2_any(_mm256_xor_si256(most, least)),
                           avx2_sum(_mm256_madd_epi16(least, _mm256_set1_epi16(1)))};
}

AVX2_CODE static inline int32_t avx2_least(__m256i values) {
    const __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(half)) & 0xFFFF;
}

AVX2_CODE static inline row_span avx2_band_columns(const mask_pair *pair, int32_t row) {
    const avx2_band band = avx2_shared(pair, row, SPAN_FIRST);
    const __m256i apart = _mm256_cmpeq_epi16(band.length, _mm256_setzero_si256());
    const __m256i from_end = _mm256_xor_si256(band.end, _mm256_set1_epi16(-1));
    return (row_span){avx2_least(_mm256_or_si256(band.first, apart)),
                      0xFFFF - avx2_least(_mm256_or_si256(from_end, apart))};
}

AVX2_CODE static inline __m256i avx2_shared_words(stripe_pair stripes, ptrdiff_t row) {
    const __m256i low =
        _mm256_srlv_epi64(avx2_load(stripes.low + row), _mm256_set1_epi64x(stripes.low_shift));
    const __m256i high =
        _mm256_sllv_epi64(avx2_load(stripes.high + row), _mm256_set1_epi64x(stripes.high_shift));
    return _mm256_and_si256(_mm256_or_si256(low, high), avx2_load(stripes.right + row));
}

AVX2_CODE static inline bool avx2_bits_meet(stripe_pair stripes, int32_t rows) {
    __m256i any = _mm256_setzero_si256();
    for (int32_t band = 0; band < rows; band += BAND_ROWS) {
        for (int row = 0; row < BAND_ROWS; row += 4) {
            any = _mm256_or_si256(any, avx2_shared_words(stripes, (ptrdiff_t)band + row));
        }
    }
    return avx2_any(any);
}

/* Each nibble looks its count up in a register. */
AVX2_CODE static inline __m256i avx2_bits_per_byte(__m256i words) {
    const __m256i counts = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201,
                                              0x0302020102010100, 0x0403030203020201);
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i low = _mm256_and_si256(words, nibble);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(words, 4), nibble);
    return _mm256_add_epi8(_mm256_shuffle_epi8(counts, low), _mm256_shuffle_epi8(counts, high));
}

AVX2_CODE static inline int32_t avx2_count_bits(stripe_pair stripes, int32_t rows) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i total = zero;
    for (int32_t band = 0; band < rows; band += BAND_ROWS) {
        __m256i bytes = zero;
        for (int row = 0; row < BAND_ROWS; row += 4) {
            const __m256i words = avx2_shared_words(stripes, (ptrdiff_t)band + row);
            bytes = _mm256_add_epi8(bytes, avx2_bits_per_byte(words));
        }
        total = _mm256_add_epi32(total, _mm256_sad_epu8(bytes, zero));
    }
    return avx2_sum(total);
}

AVX2_CODE static inline __m256i avx2_tiny_words(tiny_pair pair, int row) {
    return _mm256_and_si256(
        _mm256_srlv_epi32(avx2_load(pair.a + row), _mm256_set1_epi32(pair.a_shift)),
        _mm256_srlv_epi32(avx2_load(pair.b + row), _mm256_set1_epi32(pair.b_shift)));
}

AVX2_CODE static inline bool avx2_tiny_bits_meet(tiny_pair pair) {
    __m256i any = _mm256_setzero_si256();
    for (int row = 0; row < TINY_SIDE; row += 8) {
        any = _mm256_or_si256(any, avx2_tiny_words(pair, row));
    }
    return avx2_any(any);
}

AVX2_CODE static inline int32_t avx2_count_tiny_bits(tiny_pair pair) {
    __m256i bytes = _mm256_setzero_si256();
    for (int row = 0; row < TINY_SIDE; row += 8) {
        bytes = _mm256_add_epi8(bytes, avx2_bits_per_byte(avx2_tiny_words(pair, row)));
    }
    return avx2_sum(_mm256_sad_epu8(bytes, _mm256_setzero_si256()));
}

HMKI_PAIR_ROUTINES(avx2, AVX2_CODE)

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
AVX2_CODE static inline __m256i avx2_sources(const tile_lanes *lanes, ptrdiff_t half, int64_t image,
                                             int32_t first) {
    const __m256i fraction = _mm256_set1_epi32(offset_fraction(image));
    __m256i carries[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        carries[i] = _mm256_cmpgt_epi32(fraction, avx2_load(lanes->carries_above + half + i * 8));
    }
    const __m256i start = _mm256_set1_epi8((char)((image >> MAP_BITS) - first));
    return _mm256_sub_epi8(_mm256_add_epi8(start, avx2_load(lanes->whole + half)),
                           avx2_packed(carries));
}

AVX2_CODE static inline __m256i avx2_shifted_rows(shifted_rows rows, ptrdiff_t row) {
    return _mm256_or_si256(
        _mm256_srlv_epi64(avx2_load(rows.low + row), _mm256_set1_epi64x(rows.low_shift)),
        _mm256_sllv_epi64(avx2_load(rows.high + row), _mm256_set1_epi64x(rows.high_shift)));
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
                                               wide_vec image, hmk_vec first) {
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
        const __m256i x = avx2_sources(&sampler->x, half, image.x, first.x);
        const __m256i y = avx2_sources(&sampler->y, half, image.y, first.y);
        const __m256i bytes = _mm256_blendv_epi8(
            _mm256_shuffle_epi8(left, y), _mm256_shuffle_epi8(right, y), _mm256_slli_epi16(x, 4));
        const __m256i bits = _mm256_and_si256(bytes, _mm256_shuffle_epi8(bit_of_column, x));
        empty |= (tile_bits)(uint32_t)_mm256_movemask_epi8(
                     _mm256_cmpeq_epi8(bits, _mm256_setzero_si256()))
                 << half;
    }
    return ~empty;
}

AVX2_CODE HMKI_INLINE tile_bits avx2_sample_tile(const tile_sampler *sampler, wide_vec image,
                                                 wide_box footprint, tile_bits wanted) {
    const hmk_vec first = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const __m256i rows = avx2_footprint(rows_from(sampler->view->mask, first.x, first.y));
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
    return avx2_look_up(rows, sampler, image, first);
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

HMKI_VIEW_ROUTINES(avx2, AVX2_CODE)

/* The low and the high nibble of each byte, each in the low four bits. */
typedef struct {
    __m256i low, high;
} avx2_nibbles;

AVX2_CODE static inline avx2_nibbles avx2_split(__m256i words) {
    const __m256i nibble = _mm256_set1_epi8(15);
    return (avx2_nibbles){_mm256_and_si256(words, nibble),
                          _mm256_and_si256(_mm256_srli_epi16(words, 4), nibble)};
}

/* The bits in each byte that A shares with B. */
AVX2_CODE static inline __m256i avx2_probe_count(__m256i a, __m256i b) {
    const __m256i counts = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201,
                                              0x0302020102010100, 0x0403030203020201);
    const avx2_nibbles nibbles = avx2_split(b);
    return _mm256_add_epi8(
        _mm256_shuffle_epi8(counts, _mm256_and_si256(a, nibbles.low)),
        _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(a, 4), nibbles.high)));
}

/* `times` is from -2 to 2. */
AVX2_CODE static inline __m256i avx2_add_times(__m256i sum, __m256i bytes, int times) {
    const __m256i size = times == 2 || times == -2 ? _mm256_add_epi8(bytes, bytes) : bytes;
    if (times == 0) {
        return sum;
    }
    return times > 0 ? _mm256_add_epi8(sum, size) : _mm256_sub_epi8(sum, size);
}

/* The sums so far. Falls are in lanes of 16 bits, and the rest of 32. */
typedef struct {
    __m256i fall_x, fall_y, count, sum_x, sum_y, columns, first_row, last_row_inverted;
} avx2_sums;

AVX2_CODE static inline avx2_sums avx2_no_sums(void) {
    const __m256i zero = _mm256_setzero_si256();
    return (avx2_sums){
        zero, zero, zero, zero, zero, zero, _mm256_set1_epi16(-1), _mm256_set1_epi16(-1)};
}

/* A's rows from below, and B's after each move from the left. */
AVX2_CODE HMKI_INLINE void avx2_add_fall(avx2_sums *sums, const __m256i a[NEARBY_ROWS],
                                         const __m256i b[NEARBY_ROWS]) {
    __m256i x = _mm256_setzero_si256();
    __m256i y = x;
    HMKI_UNROLL
    for (int p = 0; p < PROBES; p++) {
        const count_probe probe = count_probes[p];
        const __m256i fall =
            _mm256_sub_epi8(avx2_probe_count(a[PROBE_REACH - probe.y], b[PROBE_REACH - probe.x]),
                            avx2_probe_count(a[PROBE_REACH + probe.y], b[PROBE_REACH + probe.x]));
        x = avx2_add_times(x, fall, probe.weight * probe.x);
        y = avx2_add_times(y, fall, probe.weight * probe.y);
    }
    sums->fall_x = _mm256_add_epi16(sums->fall_x, _mm256_maddubs_epi16(_mm256_set1_epi8(1), x));
    sums->fall_y = _mm256_add_epi16(sums->fall_y, _mm256_maddubs_epi16(_mm256_set1_epi8(1), y));
}

/* `columns` has each byte's first column, and `rows` the row of each 32 bits. */
AVX2_CODE HMKI_INLINE void avx2_add_shared(avx2_sums *sums, __m256i shared, __m256i columns,
                                           __m256i rows) {
    /* The sums of the places of a nibble's bits. */
    const __m256i low_places = _mm256_setr_epi64x(0x0303020201010000, 0x0606050504040303,
                                                  0x0303020201010000, 0x0606050504040303);
    const __m256i high_places = _mm256_setr_epi64x(0x0F0B0A0609050400, 0x1612110D100C0B07,
                                                   0x0F0B0A0609050400, 0x1612110D100C0B07);
    const __m256i ones = _mm256_set1_epi16(1);
    const avx2_nibbles nibbles = avx2_split(shared);
    const __m256i bytes = avx2_bits_per_byte(shared);
    const __m256i places = _mm256_add_epi8(_mm256_shuffle_epi8(low_places, nibbles.low),
                                           _mm256_shuffle_epi8(high_places, nibbles.high));
    const __m256i x = _mm256_add_epi16(_mm256_maddubs_epi16(bytes, columns),
                                       _mm256_maddubs_epi16(places, _mm256_set1_epi8(1)));
    const __m256i counts =
        _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), ones);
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

AVX2_CODE HMKI_INLINE overlap_sums avx2_totals(const avx2_sums *sums, uint64_t columns) {
    const __m256i ones = _mm256_set1_epi16(1);
    overlap_sums totals = {avx2_sum(sums->count),
                           {avx2_sum(sums->sum_x), avx2_sum(sums->sum_y)},
                           {avx2_sum(_mm256_madd_epi16(sums->fall_x, ones)),
                            avx2_sum(_mm256_madd_epi16(sums->fall_y, ones))},
                           {0}};
    if (columns) {
        totals.bounds =
            (wide_box){lowest_bit(columns), avx2_least(sums->first_row), highest_bit(columns) + 1,
                       0x10000 - avx2_least(sums->last_row_inverted)};
    }
    return totals;
}

AVX2_CODE static void avx2_measure_strip(const strip_pair *strip, overlap_sums *out) {
    avx2_sums sums = avx2_no_sums();
    for (int32_t row = 0; row < strip->rows; row += STRIP_STEP) {
        const __m256i rows = _mm256_and_si256(avx2_shifted_rows(strip->b, row),
                                              _mm256_set1_epi64x((int64_t)STRIP_BITS));
        __m256i a[NEARBY_ROWS];
        __m256i b[NEARBY_ROWS];
        HMKI_UNROLL
        for (int i = 0; i < NEARBY_ROWS; i++) {
            a[i] = avx2_shifted_rows(strip->a, row + i - PROBE_REACH);
            b[i] = i < PROBE_REACH ? _mm256_srli_epi64(rows, PROBE_REACH - i)
                                   : _mm256_slli_epi64(rows, i - PROBE_REACH);
        }
        avx2_add_fall(&sums, a, b);
        avx2_add_shared(
            &sums, _mm256_and_si256(a[PROBE_REACH], rows), _mm256_set1_epi64x(0x3830282018100800),
            _mm256_add_epi32(_mm256_set1_epi32(row), _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3)));
    }
    add_sums(out, avx2_totals(&sums, avx2_any_row(sums.columns)), widen(strip->at));
}

/* Tiny rows come eight to a vector. B's are shifted over A's; a negative shift gives zero. */
AVX2_CODE static inline void avx2_measure_tiny(const hmk_mask *a_mask, const hmk_mask *b_mask,
                                               hmk_vec offset, hmk_rect area, overlap_sums *out) {
    const uint32_t *a_rows = tiny_rows(a_mask) + area.y + offset.y - PROBE_REACH;
    avx2_sums sums = avx2_no_sums();
    for (int32_t row = 0; row < area.h; row += 8) {
        const __m256i rows = avx2_load(tiny_rows(b_mask) + area.y + row);
        __m256i a[NEARBY_ROWS];
        __m256i b[NEARBY_ROWS];
        HMKI_UNROLL
        for (int i = 0; i < NEARBY_ROWS; i++) {
            const __m256i right =
                _mm256_add_epi32(_mm256_set1_epi32(offset.x), _mm256_set1_epi32(i - PROBE_REACH));
            a[i] = avx2_load(a_rows + row + i);
            b[i] = _mm256_or_si256(
                _mm256_sllv_epi32(rows, right),
                _mm256_srlv_epi32(rows, _mm256_sub_epi32(_mm256_setzero_si256(), right)));
        }
        avx2_add_fall(&sums, a, b);
        avx2_add_shared(
            &sums, _mm256_and_si256(a[PROBE_REACH], b[PROBE_REACH]), _mm256_set1_epi32(0x18100800),
            _mm256_add_epi32(_mm256_set1_epi32(row), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)));
    }
    const uint64_t halves = avx2_any_row(sums.columns);
    add_sums(out, avx2_totals(&sums, (uint32_t)(halves | halves >> 32)),
             (wide_vec){-offset.x, area.y});
}

AVX2_CODE HMKI_NOINLINE static void avx2_measure_area(const hmk_mask *a, const hmk_mask *b,
                                                      hmk_vec offset, overlap_sums *sums) {
    measure_masks(avx2_measure_strip, a, b, offset, sums);
}

AVX2_CODE static void avx2_measure_masks(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                         overlap_sums *sums) {
    if ((a->size | b->size) == SIZE_TINY) {
        avx2_measure_tiny(a, b, offset, probed_area(a, b, offset), sums);
    } else {
        avx2_measure_area(a, b, offset, sums);
    }
}

AVX2_CODE static wide_span avx2_sweep_hulls(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                            hmk_vec move) {
    return steps_within_hulls(a, b, offset, move);
}

/* The positions [first, end) of each row of a board at which one row of B meets A. */
typedef struct {
    __m256i first, end;
} avx2_stretches;

AVX2_CODE static inline avx2_stretches avx2_stretches_of(const row_pairing *pairing, ptrdiff_t row,
                                                         row_end kind) {
    const int16_t *a = pairing->a + kind * pairing->a_stride + row;
    const int16_t *b = pairing->b + kind * pairing->b_stride + row;
    const __m256i column = _mm256_set1_epi16(pairing->column);
    const __m256i before_column = _mm256_set1_epi16((int16_t)(pairing->column - 1));
    const __m256i a_end = avx2_load(a + pairing->a_stride);
    const __m256i b_end = _mm256_set1_epi16(b[pairing->b_stride]);
    const __m256i first = _mm256_sub_epi16(avx2_load(a), _mm256_add_epi16(b_end, before_column));
    const __m256i end = _mm256_sub_epi16(a_end, _mm256_add_epi16(_mm256_set1_epi16(b[0]), column));
    /* An empty row ends at zero, and then so does the stretch. */
    return (avx2_stretches){first, _mm256_sign_epi16(end, _mm256_min_epi16(a_end, b_end))};
}

/* Indices for a byte shuffle: those below 0 become 0, and those past 15 give zero. */
AVX2_CODE static inline __m256i avx2_board_indices(__m256i spans, __m256i runs) {
    return _mm256_adds_epu8(_mm256_packus_epi16(spans, runs), _mm256_set1_epi8(0x70));
}

AVX2_CODE static inline __m256i avx2_bits_between(__m256i bits_from, __m256i first, __m256i end) {
    return _mm256_andnot_si256(_mm256_shuffle_epi8(bits_from, end),
                               _mm256_shuffle_epi8(bits_from, first));
}

/* A board's left and right halves are a byte to a row, so spans and runs share each vector. */
AVX2_CODE static void avx2_fill_board(const row_pairing *pairing, board_bits *board) {
    const int64_t bits_from = (int64_t)0x80C0E0F0F8FCFEFF;
    const __m256i left_from = _mm256_setr_epi64x(bits_from, 0, bits_from, 0);
    const __m256i right_from = _mm256_setr_epi64x(-1, bits_from, -1, bits_from);
    __m256i left = _mm256_setzero_si256();
    __m256i right = left;
    for (ptrdiff_t row = 0; row < pairing->rows; row++) {
        const avx2_stretches spans = avx2_stretches_of(pairing, row, SPAN_FIRST);
        const avx2_stretches runs = avx2_stretches_of(pairing, row, RUN_FIRST);
        const __m256i first = avx2_board_indices(spans.first, runs.first);
        const __m256i end = avx2_board_indices(spans.end, runs.end);
        left = _mm256_or_si256(left, avx2_bits_between(left_from, first, end));
        right = _mm256_or_si256(right, avx2_bits_between(right_from, first, end));
    }
    uint16_t meet[2][BOARD_SIDE];
    avx2_store(meet[0], _mm256_unpacklo_epi8(left, right));
    avx2_store(meet[1], _mm256_unpackhi_epi8(left, right));
    add_to_board(board, meet[0], meet[1]);
}

/* 0xRRGGBB as the bytes R, G, B read here. */
static inline uint32_t key_as_stored(uint32_t key) {
    return key >> 16 | (key & 0xFF00) | (key & 0xFF) << 16;
}

AVX2_CODE static uint64_t avx2_pack_rgba(const uint8_t *rgba, int32_t count,
                                         const hmk_mask_options *rule) {
    const __m256i too_faint = _mm256_set1_epi32(rule->min_alpha - 1);
    const __m256i key = _mm256_set1_epi32(rule->use_key ? (int32_t)key_as_stored(rule->key) : -1);
    const __m256i colour_bits = _mm256_set1_epi32(0xFFFFFF);
    uint64_t word = 0;
    int32_t done = 0;
    for (; done + 8 <= count; done += 8, rgba += 32) {
        const __m256i pixels = avx2_load(rgba);
        const __m256i opaque = _mm256_cmpgt_epi32(_mm256_srli_epi32(pixels, 24), too_faint);
        const __m256i keyed = _mm256_cmpeq_epi32(_mm256_and_si256(pixels, colour_bits), key);
        const __m256 solid = _mm256_castsi256_ps(_mm256_andnot_si256(keyed, opaque));
        word |= (uint64_t)_mm256_movemask_ps(solid) << done;
    }
    if (done < count) {
        word |= hmki_portable_kernel.pack_rgba(rgba, count - done, rule) << done;
    }
    return word;
}

const kernel_table hmki_avx2_kernel = {"avx2",
                                       avx2_overlaps,
                                       avx2_count,
                                       avx2_pack_rgba,
                                       avx2_draw_view,
                                       avx2_views_meet,
                                       avx2_measure_masks,
                                       avx2_measure_strip,
                                       avx2_sweep_hulls,
                                       avx2_fill_board,
                                       192};

#endif
