/* The table of routines that have a version for each kind of processor. */
#ifndef HMKI_KERNEL_H
#define HMKI_KERNEL_H

#include "mask_layout.h"

#if (defined(__x86_64__) && defined(__GNUC__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HMKI_HAS_AVX2 1
#endif
#if (defined(__aarch64__) && !defined(__AARCH64EB__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define HMKI_HAS_NEON 1
#endif

typedef struct {
    const char *name;
    bool (*overlaps)(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at);
    int64_t (*count)(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at);
    /* Bit i says whether pixel i, of at most 64, is solid. */
    uint64_t (*pack_rgba)(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule);
} kernel_table;

extern const kernel_table hmki_portable_kernel, hmki_avx2_kernel, hmki_neon_kernel;

/* The library's only global: NULL until the first use. */
extern const kernel_table *volatile hmki_chosen_kernel;

const kernel_table *hmki_choose_kernel(void);

static inline const kernel_table *current_kernel(void) {
#if defined(__GNUC__)
    const kernel_table *kernel = __atomic_load_n(&hmki_chosen_kernel, __ATOMIC_RELAXED);
#else
    const kernel_table *kernel = hmki_chosen_kernel;
#endif
    return kernel ? kernel : hmki_choose_kernel();
}

#endif
