/* The table of routines that have a version for each kind of processor. */
#ifndef HMKI_KERNEL_H
#define HMKI_KERNEL_H

#include "core/bits/mapped_mask.h"
#include "core/bits/mask_pair.h"
#include "core/bits/overlap_sums.h"
#include "core/bits/patch.h"

#if (defined(__x86_64__) && defined(__GNUC__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HMKI_HAS_AVX2 1
#endif
#if (defined(__aarch64__) && !defined(__AARCH64EB__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define HMKI_HAS_NEON 1
#endif

enum {
    LONGEST_KDOP_SWEEP = 1 << 15, /* up to here, floats are exact enough */
    TILE_SIDE = 8,                /* views are sampled in tiles of this side */
    FOOTPRINT_SIDE = 16 /* the most of a mask that vector kernels can hold under one tile */
};

/* A box of pixels in view B, and in view A or, if that has no map, within the bounds of its mask.
 */
typedef struct {
    mapped_mask a, b;
    hmk_vec in_a, in_b; /* its lowest corner in each */
    hmk_vec size;
} mapped_pair;

typedef struct {
    const char *name;
    /* These two take masks whose extents meet, and the offset between their lowest corners. */
    bool (*overlaps)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    int64_t (*count)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    /* Bit i says whether pixel i, of at most 64, is solid. */
    uint64_t (*pack_rgba)(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule);
    /* For these two, see kernel_for_mapped. This one ORs the pixels of `part` into the window. */
    void (*draw_mapped)(const mapped_mask *source, wide_box part, const bit_window *window);
    bool (*mapped_meet)(const mapped_pair *pair);
    void (*measure_block)(const block_pair *block, overlap_sums *sums);
    /* At least the steps during which two masks' hulls meet, as B makes a move from `offset`. The
     * move is shorter than LONGEST_KDOP_SWEEP along each axis, and the bounds that it sweeps meet.
     */
    wide_range (*sweep_kdops)(const hmk_mask *a, const hmk_mask *b, hmk_vec offset, hmk_vec move);
    /* Adds to the board. For more rows than the most, testing a few dozen positions is quicker. */
    void (*fill_patch)(const row_pairing *pairing, patch_bits *patch);
    int32_t most_patch_rows;
} kernel_table;

extern const kernel_table hmki_portable_kernel, hmki_avx2_kernel, hmki_neon_kernel;

/* The library's only global. It is NULL until a kernel is first needed. Threads may race to set it,
 * but they all store the same value. */
extern const kernel_table *volatile hmki_chosen_kernel;

/* Chooses the fastest kernel that this processor runs, and returns it. */
HMKI_COLD const kernel_table *hmki_choose_kernel(void);

static inline const kernel_table *current_kernel(void) {
#if defined(HMKI_GNU_C)
    const kernel_table *chosen = __atomic_load_n(&hmki_chosen_kernel, __ATOMIC_RELAXED);
#else
    const kernel_table *chosen = hmki_chosen_kernel;
#endif
    return chosen ? chosen : hmki_choose_kernel();
}

/* Whether the view shrinks its mask so much that a tile's footprint may pass FOOTPRINT_SIDE. */
static inline bool is_coarse(const mapped_mask *source) {
    const pixel_map *map = source->map;
    const int64_t per_pixel =
        max64(abs64(map->xx) + abs64(map->xy), abs64(map->yx) + abs64(map->yy));
    return per_pixel * (TILE_SIDE - 1) > (int64_t)(FOOTPRINT_SIDE - 1) << MAP_BITS;
}

/* Only the portable kernel takes coarse views. */
static inline const kernel_table *kernel_for_mapped(const mapped_mask *source) {
    return is_coarse(source) ? &hmki_portable_kernel : current_kernel();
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
