/* The kernel for 64-bit ARM, which always has NEON. portable.c has the same operations in plain C,
 * and avx2_tiles.h explains how a tile is looked up in a register. */
#include "core/kernels/kdop_sweep.h"
#include "core/kernels/pair_search.h"
#include "core/kernels/separating_axis.h"
#include "core/kernels/tile_search.h"

#if defined(HMKI_HAS_NEON)

#include <arm_neon.h>

static inline int16x8_t neon_difference(const int16_t *a, const int16_t *b, int lane) {
    return vsubq_s16(vld1q_s16(a + lane), vld1q_s16(b + lane));
}

static inline bool neon_kdops_meet(const hmk_mask *a, const hmk_mask *b, int16_t x, int16_t y) {
    uint16x8_t apart = vdupq_n_u16(0);
    for (int axis = 0; axis < KDOP_AXES; axis += 8) {
        const int16x8_t shift = vmlaq_n_s16(vmulq_n_s16(vld1q_s16(kdop_axis_x + axis), x),
                                            vld1q_s16(kdop_axis_y + axis), y);
        apart =
            vorrq_u16(apart, vcgtq_s16(shift, neon_difference(a->kdop_high, b->kdop_low, axis)));
        apart =
            vorrq_u16(apart, vcltq_s16(shift, neon_difference(a->kdop_low, b->kdop_high, axis)));
    }
    return vmaxvq_u16(apart) == 0;
}

static inline uint16x8_t neon_between(int16x8_t low, int16_t value, int16x8_t high) {
    return vandq_u16(vcltq_s16(low, vdupq_n_s16(value)), vcgtq_s16(high, vdupq_n_s16(value)));
}

static inline bool neon_inner_boxes_meet(const inner_box_lanes *a, const inner_box_lanes *b,
                                         int16_t x, int16_t y) {
    uint16x8_t any = vdupq_n_u16(0);
    for (int lane = 0; lane < INNER_BOX_PAIRS; lane += 8) {
        const uint16x8_t in_x = neon_between(neon_difference(a->x0, b->x1, lane), x,
                                             neon_difference(a->x1, b->x0, lane));
        const uint16x8_t in_y = neon_between(neon_difference(a->y0, b->y1, lane), y,
                                             neon_difference(a->y1, b->y0, lane));
        any = vorrq_u16(any, vandq_u16(in_x, in_y));
    }
    return vmaxvq_u16(any) != 0;
}

/* The columns in which the spans, or the runs, meet in each of eight rows: half a batch. */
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
static inline uint16x8_t neon_batch_lengths(const mask_pair *pair, int32_t row, row_end kind) {
    return vaddq_u16(neon_shared(pair, row, kind).length, neon_shared(pair, row + 8, kind).length);
}

static inline bool neon_batch_meets(const mask_pair *pair, int32_t row, row_end kind) {
    return vmaxvq_u16(neon_batch_lengths(pair, row, kind)) != 0;
}

static inline batch_estimate neon_estimate_batch(const mask_pair *pair, int32_t row) {
    const uint32_t most = vaddlvq_u16(neon_batch_lengths(pair, row, SPAN_FIRST));
    const uint32_t least = vaddlvq_u16(neon_batch_lengths(pair, row, RUN_FIRST));
    return (batch_estimate){most == least, (int32_t)least};
}

static inline row_range neon_batch_columns(const mask_pair *pair, int32_t row) {
    uint16x8_t first = vdupq_n_u16(UINT16_MAX);
    uint16x8_t end = vdupq_n_u16(0);
    for (int half = 0; half < BATCH_ROWS; half += 8) {
        const neon_rows rows = neon_shared(pair, row + half, SPAN_FIRST);
        const uint16x8_t apart = vceqzq_u16(rows.length);
        first = vminq_u16(first, vorrq_u16(rows.first, apart));
        end = vmaxq_u16(end, vbicq_u16(rows.end, apart));
    }
    return (row_range){vminvq_u16(first), vmaxvq_u16(end)};
}

/* NEON shifts to the right when the count is negative. */
static inline uint64x2_t neon_shifted_rows(shifted_rows rows, int row) {
    return vorrq_u64(vshlq_u64(vld1q_u64(rows.low + row), vdupq_n_s64(-rows.low_shift)),
                     vshlq_u64(vld1q_u64(rows.high + row), vdupq_n_s64(rows.high_shift)));
}

static inline uint64x2_t neon_shared_words(stripe_pair stripes, int row) {
    return vandq_u64(neon_shifted_rows(stripes.left, row), vld1q_u64(stripes.right + row));
}

static inline bool neon_bits_meet(stripe_pair stripes, int32_t rows) {
    uint64x2_t any = vdupq_n_u64(0);
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        for (int row = 0; row < BATCH_ROWS; row += 2) {
            any = vorrq_u64(any, neon_shared_words(stripes, batch + row));
        }
    }
    return vmaxvq_u32(vreinterpretq_u32_u64(any)) != 0;
}

static inline int32_t neon_count_bits(stripe_pair stripes, int32_t rows) {
    int32_t count = 0;
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        uint8x16_t bytes = vdupq_n_u8(0);
        for (int row = 0; row < BATCH_ROWS; row += 2) {
            const uint64x2_t words = neon_shared_words(stripes, batch + row);
            bytes = vaddq_u8(bytes, vcntq_u8(vreinterpretq_u8_u64(words)));
        }
        count += vaddlvq_u8(bytes);
    }
    return count;
}

static inline uint32x4_t neon_tiny_words(tiny_pair pair, int row) {
    return vandq_u32(vshlq_u32(vld1q_u32(pair.a + row), vdupq_n_s32(-pair.a_shift)),
                     vshlq_u32(vld1q_u32(pair.b + row), vdupq_n_s32(-pair.b_shift)));
}

static inline bool neon_tiny_bits_meet(tiny_pair pair) {
    uint32x4_t any = vdupq_n_u32(0);
    for (int row = 0; row < TINY_SIDE; row += 4) {
        any = vorrq_u32(any, neon_tiny_words(pair, row));
    }
    return vmaxvq_u32(any) != 0;
}

static inline int32_t neon_count_tiny_bits(tiny_pair pair) {
    uint8x16_t bytes = vdupq_n_u8(0);
    for (int row = 0; row < TINY_SIDE; row += 4) {
        bytes = vaddq_u8(bytes, vcntq_u8(vreinterpretq_u8_u32(neon_tiny_words(pair, row))));
    }
    return vaddlvq_u8(bytes);
}

HMKI_PAIR_ROUTINES(neon, )

static inline void neon_fill_offsets(tile_offsets *offsets, int64_t per_column, int64_t per_row) {
    fill_offsets_by_rows(offsets, per_column, per_row);
}

/* The lower half of every lane of two vectors, in one vector. */
static inline uint32x4_t neon_halved_64(uint64x2_t a, uint64x2_t b) {
    return vuzp1q_u32(vreinterpretq_u32_u64(a), vreinterpretq_u32_u64(b));
}

static inline uint16x8_t neon_halved_32(uint32x4_t a, uint32x4_t b) {
    return vuzp1q_u16(vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(b));
}

/* One coordinate of the pixels under two rows of a tile, counted from `first`. */
static inline uint8x16_t neon_sources(const tile_offsets *offsets, int lane, int64_t mapped,
                                      int32_t first) {
    const int32x4_t fraction = vdupq_n_s32(biased_fraction(mapped));
    uint32x4_t carries[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        carries[i] = vcgtq_s32(fraction, vld1q_s32(offsets->carries_above + lane + i * 4));
    }
    const uint8x16_t carried =
        vuzp1q_u8(vreinterpretq_u8_u16(neon_halved_32(carries[0], carries[1])),
                  vreinterpretq_u8_u16(neon_halved_32(carries[2], carries[3])));
    const int8x16_t start = vdupq_n_s8((int8_t)((mapped >> MAP_BITS) - first));
    return vsubq_u8(vreinterpretq_u8_s8(vaddq_s8(start, vld1q_s8(offsets->whole + lane))), carried);
}

/* 16 pixels of each of 8 rows. */
static inline uint16x8_t neon_short_rows(shifted_rows from, int row) {
    return neon_halved_32(
        neon_halved_64(neon_shifted_rows(from, row), neon_shifted_rows(from, row + 2)),
        neon_halved_64(neon_shifted_rows(from, row + 4), neon_shifted_rows(from, row + 6)));
}

/* A look-up gives zero for a negative index, which is right for pixels left of the mask or
 * below. */
static inline tile_bits neon_look_up(uint8x16x2_t rows, const tile_sampler *sampler,
                                     wide_vec mapped, hmk_vec first) {
    const uint8x16_t bit_of_column = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    uint8x16_t bits[4];
    for (int i = 0; i < 4; i++) {
        const uint8x16_t x = neon_sources(&sampler->x, i * 16, mapped.x, first.x);
        const uint8x16_t y = neon_sources(&sampler->y, i * 16, mapped.y, first.y);
        const uint8x16_t bytes = vqtbl2q_u8(rows, vsraq_n_u8(vaddq_u8(y, y), x, 3));
        bits[i] = vandq_u8(vtstq_u8(bytes, vqtbl1q_u8(bit_of_column, x)), bit_of_column);
    }
    const uint8x16_t halves = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(halves, halves)), 0);
}

static inline tile_bits neon_sample_tile(const tile_sampler *sampler, wide_vec mapped,
                                         wide_box footprint, tile_bits wanted) {
    static const uint16_t row_numbers[FOOTPRINT_SIDE] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                         8, 9, 10, 11, 12, 13, 14, 15};
    const hmk_vec first = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const shifted_rows from = rows_from(sampler->source->mask, first.x, first.y);
    const uint16x8_t columns = vdupq_n_u16((uint16_t)((1 << (footprint.x1 - first.x)) - 1));
    const uint16x8_t height = vdupq_n_u16((uint16_t)(footprint.y1 - first.y));
    uint8x16x2_t rows;
    uint16x8_t solid = vdupq_n_u16(0);
    uint16x8_t empty = solid;
    for (int row = 0; row < FOOTPRINT_SIDE; row += 8) {
        const uint16x8_t bits = neon_short_rows(from, row);
        const uint16x8_t inside =
            vandq_u16(vcltq_u16(vld1q_u16(row_numbers + row), height), columns);
        solid = vorrq_u16(solid, vandq_u16(inside, bits));
        empty = vorrq_u16(empty, vbicq_u16(inside, bits));
        rows.val[row / 8] = vreinterpretq_u8_u16(bits);
    }
    if (vmaxvq_u16(solid) == 0) {
        return 0;
    }
    if ((vmaxvq_u16(empty) == 0) & ((footprint.x0 | footprint.y0) >= 0)) {
        return wanted;
    }
    return neon_look_up(rows, sampler, mapped, first);
}

static inline tile_bits neon_read_tile(const hmk_mask *mask, int32_t x, int32_t y) {
    const uint8x8_t rows = vmovn_u16(neon_short_rows(rows_from(mask, x, y), 0));
    return vget_lane_u64(vreinterpret_u64_u8(rows), 0);
}

HMKI_TILE_ROUTINES(neon, )

/* The bits in each byte that A shares with B, once B is moved `right`. */
static inline int8x16_t neon_probe_count(uint64x2_t a, uint64x2_t b, int right) {
    return vcntq_s8(vreinterpretq_s8_u64(vandq_u64(a, vshlq_u64(b, vdupq_n_s64(right)))));
}

static void neon_measure_block(const block_pair *block, overlap_sums *out) {
    int16x8_t gradient_x = vdupq_n_s16(0);
    int16x8_t gradient_y = gradient_x;
    overlap_sums part = {0};
    for (int32_t row = 0; row < block->rows; row += 2) {
        const uint64x2_t b = vandq_u64(neon_shifted_rows(block->b, row), vdupq_n_u64(BLOCK_BITS));
        uint64x2_t a[NEARBY_ROWS];
        HMKI_UNROLL
        for (int i = 0; i < NEARBY_ROWS; i++) {
            a[i] = neon_shifted_rows(block->a, row + i - PROBE_REACH);
        }
        int8x16_t x = vdupq_n_s8(0);
        int8x16_t y = x;
        HMKI_UNROLL
        for (int p = 0; p < PROBES; p++) {
            const count_probe probe = count_probes[p];
            const int8x16_t change =
                vsubq_s8(neon_probe_count(a[PROBE_REACH + probe.y], b, probe.x),
                         neon_probe_count(a[PROBE_REACH - probe.y], b, -probe.x));
            x = vmlaq_s8(x, change, vdupq_n_s8((int8_t)(probe.weight * probe.x)));
            y = vmlaq_s8(y, change, vdupq_n_s8((int8_t)(probe.weight * probe.y)));
        }
        gradient_x = vpadalq_s8(gradient_x, x);
        gradient_y = vpadalq_s8(gradient_y, y);
        const uint64x2_t shared = vandq_u64(a[PROBE_REACH], b);
        add_shared_word(&part, vgetq_lane_u64(shared, 0), row);
        add_shared_word(&part, vgetq_lane_u64(shared, 1), row + 1);
    }
    part.gradient = (wide_vec){vaddlvq_s16(gradient_x), vaddlvq_s16(gradient_y)};
    add_sums(out, part, block->at);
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

static bool neon_are_apart(const mapped_spot *smaller, const mapped_spot *larger) {
    return has_separating_axis(smaller, larger);
}

static wide_range neon_sweep_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                   hmk_vec move) {
    return steps_within_kdops(a, b, offset, move);
}

/* The bits from each place upwards. */
static inline uint16x8_t neon_bits_from(int16x8_t places) {
    return vshlq_u16(vdupq_n_u16(UINT16_MAX),
                     vminq_s16(vmaxq_s16(places, vdupq_n_s16(0)), vdupq_n_s16(PATCH_SIDE)));
}

/* For eight rows of a patch, the positions at which spans or runs meet. */
static inline uint16x8_t neon_patch_rows(const row_pairing *pairing, ptrdiff_t y, row_end kind) {
    const int16_t *a = pairing->a + kind * pairing->a_stride + y;
    const int16_t *b = pairing->b + kind * pairing->b_stride;
    uint16x8_t meet = vdupq_n_u16(0);
    for (ptrdiff_t row = 0; row < pairing->rows; row++) {
        const int16_t b_end = b[pairing->b_stride + row];
        const int16x8_t a_end = vld1q_s16(a + pairing->a_stride + row);
        const int16x8_t first =
            vsubq_s16(vld1q_s16(a + row), vdupq_n_s16((int16_t)(b_end + pairing->column - 1)));
        const int16x8_t end = vsubq_s16(a_end, vdupq_n_s16((int16_t)(b[row] + pairing->column)));
        const uint16x8_t are_solid = vcgtzq_s16(vminq_s16(a_end, vdupq_n_s16(b_end)));
        meet = vorrq_u16(
            meet, vandq_u16(are_solid, vbicq_u16(neon_bits_from(first), neon_bits_from(end))));
    }
    return meet;
}

static void neon_fill_patch(const row_pairing *pairing, patch_bits *patch) {
    uint16_t meet[2][PATCH_SIDE];
    for (ptrdiff_t y = 0; y < PATCH_SIDE; y += 8) {
        vst1q_u16(meet[0] + y, neon_patch_rows(pairing, y, SPAN_FIRST));
        vst1q_u16(meet[1] + y, neon_patch_rows(pairing, y, RUN_FIRST));
    }
    add_to_patch(patch, meet[0], meet[1]);
}

const kernel_table hmki_neon_kernel = {
    .name = "neon",
    .overlaps = neon_overlaps,
    .count = neon_count,
    .pack_rgba = neon_pack_rgba,
    .draw_mapped = neon_draw_mapped,
    .mapped_meet = neon_mapped_meet,
    .are_apart = neon_are_apart,
    .measure_block = neon_measure_block,
    .sweep_kdops = neon_sweep_kdops,
    .fill_patch = neon_fill_patch,
    .most_patch_rows = 128,
};

#endif
