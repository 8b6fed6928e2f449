/* The kernel for x86-64 processors with AVX2. portable.c has the same operations in plain C. */
#include "core/kernels/avx2_measure.h"
#include "core/kernels/avx2_tiles.h"
#include "core/kernels/kdop_sweep.h"
#include "core/kernels/pair_search.h"
#include "core/kernels/separating_axis.h"

#if defined(HMKI_HAS_AVX2)

AVX2_CODE static inline bool avx2_any(__m256i bits) {
    return !_mm256_testz_si256(bits, bits);
}

AVX2_CODE static inline __m256i avx2_difference(const int16_t *a, const int16_t *b) {
    return _mm256_sub_epi16(avx2_load(a), avx2_load(b));
}

AVX2_CODE static inline bool avx2_kdops_meet(const hmk_mask *a, const hmk_mask *b, int16_t x,
                                             int16_t y) {
    const __m256i shift =
        _mm256_add_epi16(_mm256_mullo_epi16(avx2_load(kdop_axis_x), _mm256_set1_epi16(x)),
                         _mm256_mullo_epi16(avx2_load(kdop_axis_y), _mm256_set1_epi16(y)));
    const __m256i beyond = _mm256_cmpgt_epi16(shift, avx2_difference(a->kdop_high, b->kdop_low));
    const __m256i before = _mm256_cmpgt_epi16(avx2_difference(a->kdop_low, b->kdop_high), shift);
    return _mm256_movemask_epi8(_mm256_or_si256(beyond, before)) == 0;
}

AVX2_CODE static inline __m256i avx2_between(__m256i low, int16_t value, __m256i high) {
    const __m256i values = _mm256_set1_epi16(value);
    return _mm256_and_si256(_mm256_cmpgt_epi16(values, low), _mm256_cmpgt_epi16(high, values));
}

AVX2_CODE static inline bool avx2_inner_boxes_meet(const inner_box_lanes *a,
                                                   const inner_box_lanes *b, int16_t x, int16_t y) {
    const __m256i in_x =
        avx2_between(avx2_difference(a->x0, b->x1), x, avx2_difference(a->x1, b->x0));
    const __m256i in_y =
        avx2_between(avx2_difference(a->y0, b->y1), y, avx2_difference(a->y1, b->y0));
    return _mm256_movemask_epi8(_mm256_and_si256(in_x, in_y)) != 0;
}

/* The columns in which the two masks' spans, or their runs, meet in each row of a batch. */
typedef struct {
    __m256i first, end, length;
} avx2_batch;

/* Subtractions stop at zero, so a row in which they do not meet has a length of 0. */
AVX2_CODE static inline avx2_batch avx2_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const __m256i gap = _mm256_set1_epi16((int16_t)pair->gap);
    avx2_batch batch;
    batch.first = _mm256_max_epu16(_mm256_subs_epu16(avx2_load(left_ends(pair, kind, row)), gap),
                                   avx2_load(right_ends(pair, kind, row)));
    batch.end = _mm256_min_epu16(_mm256_subs_epu16(avx2_load(left_ends(pair, kind + 1, row)), gap),
                                 avx2_load(right_ends(pair, kind + 1, row)));
    batch.length = _mm256_subs_epu16(batch.end, batch.first);
    return batch;
}

AVX2_CODE static inline bool avx2_batch_meets(const mask_pair *pair, int32_t row, row_end kind) {
    return avx2_any(avx2_shared(pair, row, kind).length);
}

AVX2_CODE static inline batch_estimate avx2_estimate_batch(const mask_pair *pair, int32_t row) {
    const __m256i most = avx2_shared(pair, row, SPAN_FIRST).length;
    const __m256i least = avx2_shared(pair, row, RUN_FIRST).length;
    return (batch_estimate){!avx2_any(_mm256_xor_si256(most, least)),
                            avx2_sum(_mm256_madd_epi16(least, _mm256_set1_epi16(1)))};
}

AVX2_CODE static inline row_range avx2_batch_columns(const mask_pair *pair, int32_t row) {
    const avx2_batch batch = avx2_shared(pair, row, SPAN_FIRST);
    const __m256i apart = _mm256_cmpeq_epi16(batch.length, _mm256_setzero_si256());
    const __m256i from_end = _mm256_xor_si256(batch.end, _mm256_set1_epi16(-1));
    return (row_range){avx2_least(_mm256_or_si256(batch.first, apart)),
                       0xFFFF - avx2_least(_mm256_or_si256(from_end, apart))};
}

AVX2_CODE static inline __m256i avx2_shared_words(stripe_pair stripes, ptrdiff_t row) {
    return _mm256_and_si256(avx2_shifted_rows(stripes.left, row), avx2_load(stripes.right + row));
}

AVX2_CODE static inline bool avx2_bits_meet(stripe_pair stripes, int32_t rows) {
    __m256i any = _mm256_setzero_si256();
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        for (int row = 0; row < BATCH_ROWS; row += 4) {
            any = _mm256_or_si256(any, avx2_shared_words(stripes, (ptrdiff_t)batch + row));
        }
    }
    return avx2_any(any);
}

AVX2_CODE static inline int32_t avx2_count_bits(stripe_pair stripes, int32_t rows) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i total = zero;
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        __m256i bytes = zero;
        for (int row = 0; row < BATCH_ROWS; row += 4) {
            const __m256i words = avx2_shared_words(stripes, (ptrdiff_t)batch + row);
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
HMKI_TILE_ROUTINES(avx2, AVX2_CODE)

AVX2_CODE static bool avx2_are_apart(const mapped_spot *smaller, const mapped_spot *larger) {
    return has_separating_axis(smaller, larger);
}

AVX2_CODE static wide_range avx2_sweep_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                             hmk_vec move) {
    return steps_within_kdops(a, b, offset, move);
}

/* For one row of B, the interval [first, end) of x at which it meets A, in each of a patch's
 * rows. */
typedef struct {
    __m256i first, end;
} avx2_intervals;

AVX2_CODE static inline avx2_intervals avx2_intervals_of(const row_pairing *pairing, ptrdiff_t row,
                                                         row_end kind) {
    const int16_t *a = pairing->a + kind * pairing->a_stride + row;
    const int16_t *b = pairing->b + kind * pairing->b_stride + row;
    const __m256i column = _mm256_set1_epi16(pairing->column);
    const __m256i before_column = _mm256_set1_epi16((int16_t)(pairing->column - 1));
    const __m256i a_end = avx2_load(a + pairing->a_stride);
    const __m256i b_end = _mm256_set1_epi16(b[pairing->b_stride]);
    const __m256i first = _mm256_sub_epi16(avx2_load(a), _mm256_add_epi16(b_end, before_column));
    const __m256i end = _mm256_sub_epi16(a_end, _mm256_add_epi16(_mm256_set1_epi16(b[0]), column));
    /* An empty row's end is zero. Taking its sign then makes the interval's end zero too. */
    return (avx2_intervals){first, _mm256_sign_epi16(end, _mm256_min_epi16(a_end, b_end))};
}

/* Packs the spans' and the runs' ends into bytes, as indices for a shuffle. Those below 0 become 0.
 * Those past 15 get their top bit set, for which a shuffle gives zero. */
AVX2_CODE static inline __m256i avx2_patch_indices(__m256i spans, __m256i runs) {
    return _mm256_adds_epu8(_mm256_packus_epi16(spans, runs), _mm256_set1_epi8(0x70));
}

/* `bits_from` is a table whose entry i has the bits from i upwards set. */
AVX2_CODE static inline __m256i avx2_bits_between(__m256i bits_from, __m256i first, __m256i end) {
    return _mm256_andnot_si256(_mm256_shuffle_epi8(bits_from, end),
                               _mm256_shuffle_epi8(bits_from, first));
}

/* A patch's row has 16 bits, but a shuffle looks up bytes. So its left and right eight positions
 * are filled separately, each in a vector that holds both the spans' and the runs' marks. */
AVX2_CODE static void avx2_fill_patch(const row_pairing *pairing, patch_bits *patch) {
    const int64_t bits_from = (int64_t)0x80C0E0F0F8FCFEFF;
    const __m256i left_from = _mm256_setr_epi64x(bits_from, 0, bits_from, 0);
    const __m256i right_from = _mm256_setr_epi64x(-1, bits_from, -1, bits_from);
    __m256i left = _mm256_setzero_si256();
    __m256i right = left;
    for (ptrdiff_t row = 0; row < pairing->rows; row++) {
        const avx2_intervals spans = avx2_intervals_of(pairing, row, SPAN_FIRST);
        const avx2_intervals runs = avx2_intervals_of(pairing, row, RUN_FIRST);
        const __m256i first = avx2_patch_indices(spans.first, runs.first);
        const __m256i end = avx2_patch_indices(spans.end, runs.end);
        left = _mm256_or_si256(left, avx2_bits_between(left_from, first, end));
        right = _mm256_or_si256(right, avx2_bits_between(right_from, first, end));
    }
    uint16_t meet[2][PATCH_SIDE];
    avx2_store(meet[0], _mm256_unpacklo_epi8(left, right));
    avx2_store(meet[1], _mm256_unpackhi_epi8(left, right));
    add_to_patch(patch, meet[0], meet[1]);
}

/* 0xRRGGBB as it is when the bytes R, G, B are loaded as a little-endian number. */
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

const kernel_table hmki_avx2_kernel = {
    .name = "avx2",
    .overlaps = avx2_overlaps,
    .count = avx2_count,
    .pack_rgba = avx2_pack_rgba,
    .draw_mapped = avx2_draw_mapped,
    .mapped_meet = avx2_mapped_meet,
    .are_apart = avx2_are_apart,
    .measure_block = avx2_measure_block,
    .sweep_kdops = avx2_sweep_kdops,
    .fill_patch = avx2_fill_patch,
    .most_patch_rows = 192,
};

#endif
