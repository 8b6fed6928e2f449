/* A kernel is the set of inner loops for one kind of processor: AVX2, NEON, WebAssembly's SIMD128
 * or portable C. All give the same answers. The rest of the library calls them through a
 * kernel_table, and has no vector instructions of its own. To learn what a routine does, read it in
 * portable.c first. */
#ifndef HMKI_KERNEL_H
#define HMKI_KERNEL_H

#include "core/bits/mapped_mask.h"
#include "core/bits/mask_pair.h"
#include "core/bits/patch.h"
#include "core/kernels/overlap_measure.h"

#if (defined(__x86_64__) && defined(__GNUC__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HMKI_HAS_AVX2 1
#endif
#if (defined(__aarch64__) && !defined(__AARCH64EB__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define HMKI_HAS_NEON 1
#endif
#if defined(__wasm_simd128__)
#define HMKI_HAS_SIMD128 1
#endif

enum {
    LONGEST_KDOP_SWEEP = 1 << 15, /* for a longer move, floats are not exact enough */
    TILE_SIDE = 8,      /* a mapped mask is sampled in tiles of this side; see tile_search.h */
    FOOTPRINT_SIDE = 16 /* vector kernels hold this much of the mask under one tile */
};

/* A box of pixels to search for one that is solid in both A and B. If A has no map it is a plain
 * mask, and the box lies within its bounds. If it has no mask either, it is solid all over. */
typedef struct {
    mapped_mask a, b;
    hmk_vec in_a, in_b; /* the box's lowest corner, in the coordinates of each */
    hmk_vec size;
} mapped_pair;

typedef struct {
    const char *name;
    /* The test and the count. (x, y) is from A's lowest corner to B's, and their extents meet. */
    bool (*overlaps)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    int64_t (*count)(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y);
    /* Turns up to 64 pixels of an image into a word, whose bit i says that pixel i is solid. */
    uint64_t (*pack_rgba)(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule);
    /* ORs the pixels in `part` into the window. For this and the next, use kernel_for_mapped. */
    void (*draw_mapped)(const mapped_mask *source, wide_box part, const bit_window *window);
    /* Whether the pair's box holds a pixel that is solid in both. */
    bool (*mapped_meet)(const mapped_pair *pair);
    /* True only if two mapped masks share no pixel; see separating_axis.h. */
    bool (*are_apart)(const mapped_spot *smaller, const mapped_spot *larger);
    /* Adds a block to the sums; see overlap_measure.h. */
    void (*measure_block)(const block_pair *block, overlap_sums *sums);
    /* The steps of B's path during which the k-DOPs may meet; see kdop_sweep.h. */
    wide_range (*sweep_kdops)(const hmk_mask *a, const hmk_mask *b, hmk_vec offset, hmk_vec move);
    /* Marks the positions at which some rows of B meet A; see patch.h. */
    void (*fill_patch)(const row_pairing *pairing, patch_bits *patch);
    /* With more rows than this, testing a few dozen positions is quicker than filling a patch. */
    int32_t most_patch_rows;
} kernel_table;

extern const kernel_table hmki_portable_kernel, hmki_avx2_kernel, hmki_neon_kernel,
    hmki_simd128_kernel;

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

/* Whether the map shrinks its mask so much that one tile can cover more than FOOTPRINT_SIDE. */
static inline bool is_coarse(const mapped_mask *source) {
    const pixel_map *map = source->map;
    const int64_t per_pixel =
        max64(abs64(map->xx) + abs64(map->xy), abs64(map->yx) + abs64(map->yy));
    return per_pixel * (TILE_SIDE - 1) > (int64_t)(FOOTPRINT_SIDE - 1) << MAP_BITS;
}

/* Only the portable kernel can sample a coarse map. */
static inline const kernel_table *kernel_for_mapped(const mapped_mask *source) {
    return is_coarse(source) ? &hmki_portable_kernel : current_kernel();
}

/* `offset` is from A's lowest corner to B's, and may be of any size. */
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
