/* What compilers spell differently: assertions, inlining, hints and bit scans. */
#ifndef HMKI_COMPILER_H
#define HMKI_COMPILER_H

#include <stdint.h>

/* HMKI_ASSERT states an invariant. It is checked only where HMK_ASSERTIONS is defined, as it is in
 * debug and sanitizer builds. Elsewhere the condition is compiled, but never run. */
#if defined(HMK_ASSERTIONS)
#undef NDEBUG
#include <assert.h>
#define HMKI_ASSERT(condition) assert(condition)
#else
#define HMKI_ASSERT(condition) ((void)(0 && (condition)))
#endif

/* clang-cl has GCC's attributes and builtins, but does not define __GNUC__. */
#if defined(__GNUC__) || defined(__clang__)
#define HMKI_GNU_C 1
#endif

/* MSVC knows the plain keyword only under /std:c11. */
#if defined(_MSC_VER)
#define HMKI_RESTRICT __restrict
#else
#define HMKI_RESTRICT restrict
#endif

#if defined(HMKI_GNU_C)
#define HMKI_INLINE static inline __attribute__((always_inline))
#define HMKI_NOINLINE __attribute__((noinline))
#define HMKI_COLD __attribute__((cold))
#define HMKI_PREFETCH(address) __builtin_prefetch(address)
#define HMKI_RARELY(condition) __builtin_expect(condition, 0)
#elif defined(_MSC_VER)
#define HMKI_INLINE static __forceinline
#define HMKI_NOINLINE __declspec(noinline)
#else
#define HMKI_INLINE static inline
#define HMKI_NOINLINE
#endif

#if !defined(HMKI_GNU_C)
#define HMKI_COLD
#define HMKI_PREFETCH(address) ((void)(address))
#define HMKI_RARELY(condition) (condition)
#endif

/* GCC unrolls a short loop in full before it tries to vectorise it, and then fails to.
 * HMKI_KEEP_LOOP prevents that, by allowing it to unroll only four times. HMKI_UNROLL asks for the
 * opposite, for a loop over a constant table. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 8
#define HMKI_KEEP_LOOP _Pragma("GCC unroll 4")
#define HMKI_UNROLL _Pragma("GCC unroll 16")
#else
#define HMKI_KEEP_LOOP
#define HMKI_UNROLL
#endif

/* Each byte of the result holds the number of set bits in that byte. */
static inline uint64_t bits_per_byte(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
}

static inline int32_t count_bits(uint64_t word) {
    return (int32_t)(bits_per_byte(word) * 0x0101010101010101 >> 56);
}

/* The place of the lowest set bit, from 0. */
static inline int32_t lowest_bit(uint64_t word) {
    HMKI_ASSERT(word != 0);
#if defined(HMKI_GNU_C)
    return __builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

/* The place of the highest set bit, from 0. */
static inline int32_t highest_bit(uint64_t word) {
    HMKI_ASSERT(word != 0);
#if defined(HMKI_GNU_C)
    return 63 - __builtin_clzll(word);
#else
    for (int shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return count_bits(word) - 1;
#endif
}

#endif
