/* The kernel for 64-bit ARM, where NEON is always there. */
#include "pair_search.h"

#if defined(HMKI_HAS_NEON)

#include <arm_neon.h>

static inline bool neon_any(uint64x2_t bits) {
    return vmaxvq_u32(vreinterpretq_u32_u64(bits)) != 0;
}

static inline bool neon_hulls_meet(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    uint32x4_t apart = vdupq_n_u32(0);
    for (int axis = 0; axis < HULL_AXES; axis += 4) {
        const int32x4_t shift = vmlaq_n_s32(vmulq_n_s32(vld1q_s32(hull_axis_x + axis), offset.x),
                                            vld1q_s32(hull_axis_y + axis), offset.y);
        const int32x4_t low = vaddq_s32(vld1q_s32(b->hull_low + axis), shift);
        const int32x4_t high = vaddq_s32(vld1q_s32(b->hull_high + axis), shift);
        apart = vorrq_u32(apart, vcgtq_s32(low, vld1q_s32(a->hull_high + axis)));
        apart = vorrq_u32(apart, vcgtq_s32(vld1q_s32(a->hull_low + axis), high));
    }
    return vmaxvq_u32(apart) == 0;
}

/* Whether each of A's four intervals meets one of B's. */
static inline uint16x4_t neon_cores_cross(const int16_t *a_first, const int16_t *a_end,
                                          int16_t b_first, int16_t b_end, int32_t by) {
    const int16x4_t shift = vdup_n_s16((int16_t)by);
    return vcgt_s16(vmin_s16(vld1_s16(a_end), vqadd_s16(vdup_n_s16(b_end), shift)),
                    vmax_s16(vld1_s16(a_first), vqadd_s16(vdup_n_s16(b_first), shift)));
}

static inline bool neon_cores_meet(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    uint16x4_t any = vdup_n_u16(0);
    for (int i = 0; i < CORE_BOXES; i++) {
        const uint16x4_t in_x =
            neon_cores_cross(a->core_x0, a->core_x1, b->core_x0[i], b->core_x1[i], offset.x);
        const uint16x4_t in_y =
            neon_cores_cross(a->core_y0, a->core_y1, b->core_y0[i], b->core_y1[i], offset.y);
        any = vorr_u16(any, vand_u16(in_x, in_y));
    }
    return vmaxv_u16(any) != 0;
}

/* Where the spans or runs of eight rows, half a band, meet. */
typedef struct {
    uint16x8_t first, end, length;
} neon_rows;

static inline uint16x8_t neon_ends(const int16_t *ends) {
    return vreinterpretq_u16_s16(vld1q_s16(ends));
}

static inline neon_rows neon_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const uint16x8_t gap = vdupq_n_u16((uint16_t)pair->gap);
    neon_rows rows;
    rows.first = vmaxq_u16(vqsubq_u16(neon_ends(left_ends(pair, kind, row)), gap),
                           neon_ends(right_ends(pair, kind, row)));
    rows.end = vminq_u16(vqsubq_u16(neon_ends(left_ends(pair, kind + 1, row)), gap),
                         neon_ends(right_ends(pair, kind + 1, row)));
    rows.length = vqsubq_u16(rows.end, rows.first);
    return rows;
}

/* Two lengths always fit in 16 bits. */
static inline uint16x8_t neon_band_lengths(const mask_pair *pair, int32_t row, row_end kind) {
    return vaddq_u16(neon_shared(pair, row, kind).length, neon_shared(pair, row + 8, kind).length);
}

static inline bool neon_band_meets(const mask_pair *pair, int32_t row, row_end kind) {
    return vmaxvq_u16(neon_band_lengths(pair, row, kind)) != 0;
}

static inline band_estimate neon_estimate_band(const mask_pair *pair, int32_t row) {
    const uint32_t most = vaddlvq_u16(neon_band_lengths(pair, row, SPAN_FIRST));
    const uint32_t least = vaddlvq_u16(neon_band_lengths(pair, row, RUN_FIRST));
    return (band_estimate){most == least, (int32_t)least};
}

static inline row_span neon_band_columns(const mask_pair *pair, int32_t row) {
    uint16x8_t first = vdupq_n_u16(UINT16_MAX);
    uint16x8_t end = vdupq_n_u16(0);
    for (int half = 0; half < BAND_ROWS; half += 8) {
        const neon_rows rows = neon_shared(pair, row + half, SPAN_FIRST);
        const uint16x8_t apart = vceqzq_u16(rows.length);
        first = vminq_u16(first, vorrq_u16(rows.first, apart));
        end = vmaxq_u16(end, vbicq_u16(rows.end, apart));
    }
    return (row_span){vminvq_u16(first), vmaxvq_u16(end)};
}

/* A negative count shifts to the right. */
static inline uint64x2_t neon_shared_words(stripe_pair stripes, int row) {
    const uint64x2_t low = vshlq_u64(vld1q_u64(stripes.low + row), vdupq_n_s64(-stripes.shift));
    const uint64x2_t high =
        vshlq_u64(vld1q_u64(stripes.high + row), vdupq_n_s64(64 - stripes.shift));
    return vandq_u64(vorrq_u64(low, high), vld1q_u64(stripes.right + row));
}

static inline bool neon_band_bits_meet(stripe_pair stripes) {
    uint64x2_t any = vdupq_n_u64(0);
    for (int row = 0; row < BAND_ROWS; row += 2) {
        any = vorrq_u64(any, neon_shared_words(stripes, row));
    }
    return neon_any(any);
}

static inline int32_t neon_count_band_bits(stripe_pair stripes) {
    uint8x16_t bytes = vdupq_n_u8(0);
    for (int row = 0; row < BAND_ROWS; row += 2) {
        bytes = vaddq_u8(bytes, vcntq_u8(vreinterpretq_u8_u64(neon_shared_words(stripes, row))));
    }
    return vaddlvq_u8(bytes);
}

static inline uint64x2_t neon_tiny_words(const uint64_t *left, const uint64_t *right, int32_t gap) {
    return vandq_u64(vshlq_u64(vld1q_u64(left), vdupq_n_s64(-gap)), vld1q_u64(right));
}

static inline bool neon_tiny_bits_meet(const uint64_t *left, const uint64_t *right, int32_t gap) {
    uint64x2_t any = vdupq_n_u64(0);
    for (int row = 0; row < TINY_SIDE; row += 2) {
        any = vorrq_u64(any, neon_tiny_words(left + row, right + row, gap));
    }
    return neon_any(any);
}

static inline int32_t neon_count_tiny_bits(const uint64_t *left, const uint64_t *right,
                                           int32_t gap) {
    uint8x16_t bytes = vdupq_n_u8(0);
    for (int row = 0; row < TINY_SIDE; row += 2) {
        const uint64x2_t words = neon_tiny_words(left + row, right + row, gap);
        bytes = vaddq_u8(bytes, vcntq_u8(vreinterpretq_u8_u64(words)));
    }
    return vaddlvq_u8(bytes);
}

static const pair_steps neon_steps = {
    neon_hulls_meet,      neon_cores_meet,     neon_band_meets,
    neon_estimate_band,   neon_band_columns,   neon_band_bits_meet,
    neon_count_band_bits, neon_tiny_bits_meet, neon_count_tiny_bits};

static bool neon_overlaps(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return search_overlap(&neon_steps, a, a_at, b, b_at);
}

static int64_t neon_count(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return count_overlap(&neon_steps, a, a_at, b, b_at);
}

static uint64_t neon_pack_rgba(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule) {
    const uint8x8_t place = vcreate_u8(0x8040201008040201);
    uint64_t word = 0;
    int32_t done = 0;
    for (; done + 8 <= count; done += 8, rgba += 32) {
        const uint8x8x4_t pixels = vld4_u8(rgba);
        uint8x8_t keyed = vdup_n_u8(rule->use_key ? 0xFF : 0);
        for (int channel = 0; channel < 3; channel++) {
            const uint8x8_t key = vdup_n_u8((uint8_t)(rule->key >> (16 - 8 * channel)));
            keyed = vand_u8(keyed, vceq_u8(pixels.val[channel], key));
        }
        const uint8x8_t solid = vbic_u8(vcge_u8(pixels.val[3], vdup_n_u8(rule->min_alpha)), keyed);
        word |= (uint64_t)vaddv_u8(vand_u8(solid, place)) << done;
    }
    if (done < count) {
        word |= hmki_portable_kernel.pack_rgba(rgba, count - done, rule) << done;
    }
    return word;
}

const kernel_table hmki_neon_kernel = {"neon", neon_overlaps, neon_count, neon_pack_rgba};

#endif
