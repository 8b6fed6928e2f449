/* The table of routines that have a version for each kind of processor. */
#ifndef HMKI_KERNEL_H
#define HMKI_KERNEL_H

#include "core/bits/mask_pair.h"

#if (defined(__x86_64__) && defined(__GNUC__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HMKI_HAS_AVX2 1
#endif
#if (defined(__aarch64__) && !defined(__AARCH64EB__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define HMKI_HAS_NEON 1
#endif

typedef struct {
    const char *name;
    /* These two take masks whose extents meet, and the offset between their lowest corners. */
    bool (*overlaps)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    int64_t (*count)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    /* Bit i says whether pixel i, of at most 64, is solid. */
    uint64_t (*pack_rgba)(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule);
} kernel_table;

extern const kernel_table hmki_portable_kernel, hmki_avx2_kernel, hmki_neon_kernel;

/* The library's only global. At first it is a table whose routines choose the real one. */
extern const kernel_table *volatile hmki_chosen_kernel;

static inline const kernel_table *current_kernel(void) {
#if defined(__GNUC__)
    return __atomic_load_n(&hmki_chosen_kernel, __ATOMIC_RELAXED);
#else
    return hmki_chosen_kernel;
#endif
}

HMKI_INLINE bool masks_overlap(const hmk_mask *a, const hmk_mask *b, wide_vec offset) {
    if (!extents_meet(a, b, offset)) {
        return false;
    }
    return current_kernel()->overlaps(a, b, (int32_t)offset.x, (int32_t)offset.y);
}

HMKI_INLINE int64_t masks_overlap_count(const hmk_mask *a, const hmk_mask *b, wide_vec offset) {
    if (!extents_meet(a, b, offset)) {
        return 0;
    }
    return current_kernel()->count(a, b, (int32_t)offset.x, (int32_t)offset.y);
}

#endif
