/* What the parts of the AVX2 kernel share. */
#ifndef HMKI_AVX2_BASICS_H
#define HMKI_AVX2_BASICS_H

#include "core/kernels/kernel.h"

#if defined(HMKI_HAS_AVX2)

#include <immintrin.h>

/* When Clang stands in for MSVC, <immintrin.h> leaves out what the command line has not enabled. */
#if defined(__clang__) && defined(_MSC_VER)
#include <smmintrin.h>

#include <avxintrin.h>

#include <avx2intrin.h>
#endif

/* Lets one function use AVX2, so that the library needs no compiler flag and still runs without. */
#if defined(HMKI_GNU_C)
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

/* The sum of the 32-bit lanes. */
AVX2_CODE static inline int32_t avx2_sum(__m256i values) {
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

/* The least of the unsigned 16-bit lanes. */
AVX2_CODE static inline int32_t avx2_least(__m256i values) {
    const __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(half)) & 0xFFFF;
}

/* Replaces each byte by the sum of what two tables of 16 bytes hold for its low and high nibble. */
AVX2_CODE static inline __m256i avx2_sum_by_nibbles(__m256i words, __m256i for_low,
                                                    __m256i for_high) {
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i low = _mm256_and_si256(words, nibble);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(words, 4), nibble);
    return _mm256_add_epi8(_mm256_shuffle_epi8(for_low, low), _mm256_shuffle_epi8(for_high, high));
}

/* AVX2 has no population count, so each nibble looks its count up in a table (Mula's method). */
AVX2_CODE static inline __m256i avx2_bits_per_byte(__m256i words) {
    const __m256i counts = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201,
                                              0x0302020102010100, 0x0403030203020201);
    return avx2_sum_by_nibbles(words, counts, counts);
}

/* shifted_row, for four rows from `row` up. */
AVX2_CODE static inline __m256i avx2_shifted_rows(shifted_rows rows, ptrdiff_t row) {
    return _mm256_or_si256(
        _mm256_srlv_epi64(avx2_load(rows.low + row), _mm256_set1_epi64x(rows.low_shift)),
        _mm256_sllv_epi64(avx2_load(rows.high + row), _mm256_set1_epi64x(rows.high_shift)));
}

#endif
#endif
