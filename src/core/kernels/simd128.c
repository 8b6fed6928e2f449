/* The kernel for WebAssembly with its 128-bit vectors. portable.c has the same operations in plain
 * C, and avx2_tiles.h explains how a tile is looked up in a register. */
#include "core/kernels/kdop_sweep.h"
#include "core/kernels/pair_search.h"
#include "core/kernels/separating_axis.h"
#include "core/kernels/tile_search.h"

#if defined(HMKI_HAS_SIMD128)

#include <wasm_simd128.h>

static inline v128_t simd128_difference(const int16_t *a, const int16_t *b, int lane) {
    return wasm_i16x8_sub(wasm_v128_load(a + lane), wasm_v128_load(b + lane));
}

static inline bool simd128_kdops_meet(const hmk_mask *a, const hmk_mask *b, int16_t x, int16_t y) {
    v128_t apart = wasm_i16x8_splat(0);
    for (int axis = 0; axis < KDOP_AXES; axis += 8) {
        const v128_t shift =
            wasm_i16x8_add(wasm_i16x8_mul(wasm_v128_load(kdop_axis_x + axis), wasm_i16x8_splat(x)),
                           wasm_i16x8_mul(wasm_v128_load(kdop_axis_y + axis), wasm_i16x8_splat(y)));
        apart |= wasm_i16x8_gt(shift, simd128_difference(a->kdop_high, b->kdop_low, axis)) |
                 wasm_i16x8_lt(shift, simd128_difference(a->kdop_low, b->kdop_high, axis));
    }
    return !wasm_v128_any_true(apart);
}

static inline v128_t simd128_between(v128_t low, int16_t value, v128_t high) {
    return wasm_i16x8_lt(low, wasm_i16x8_splat(value)) &
           wasm_i16x8_gt(high, wasm_i16x8_splat(value));
}

static inline bool simd128_inner_boxes_meet(const inner_box_lanes *a, const inner_box_lanes *b,
                                            int16_t x, int16_t y) {
    v128_t any = wasm_i16x8_splat(0);
    for (int lane = 0; lane < INNER_BOX_PAIRS; lane += 8) {
        any |= simd128_between(simd128_difference(a->x0, b->x1, lane), x,
                               simd128_difference(a->x1, b->x0, lane)) &
               simd128_between(simd128_difference(a->y0, b->y1, lane), y,
                               simd128_difference(a->y1, b->y0, lane));
    }
    return wasm_v128_any_true(any);
}

/* The sum, the least and the greatest of eight unsigned lanes. */
static inline int32_t simd128_sum(v128_t lanes) {
    v128_t sums = wasm_u32x4_extadd_pairwise_u16x8(lanes);
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}

static inline int32_t simd128_greatest(v128_t lanes) {
    lanes = wasm_u16x8_max(lanes, wasm_i32x4_shuffle(lanes, lanes, 2, 3, 0, 1));
    lanes = wasm_u16x8_max(lanes, wasm_i32x4_shuffle(lanes, lanes, 1, 0, 3, 2));
    return max32(wasm_u16x8_extract_lane(lanes, 0), wasm_u16x8_extract_lane(lanes, 1));
}

static inline int32_t simd128_least(v128_t lanes) {
    return UINT16_MAX - simd128_greatest(~lanes);
}

/* The columns in which the spans, or the runs, meet in each of eight rows: half a batch. */
typedef struct {
    v128_t first, end, length;
} simd128_rows;

static inline simd128_rows simd128_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const v128_t gap = wasm_i16x8_splat((int16_t)pair->gap);
    simd128_rows rows;
    rows.first = wasm_u16x8_max(wasm_u16x8_sub_sat(wasm_v128_load(left_ends(pair, kind, row)), gap),
                                wasm_v128_load(right_ends(pair, kind, row)));
    rows.end =
        wasm_u16x8_min(wasm_u16x8_sub_sat(wasm_v128_load(left_ends(pair, kind + 1, row)), gap),
                       wasm_v128_load(right_ends(pair, kind + 1, row)));
    rows.length = wasm_u16x8_sub_sat(rows.end, rows.first);
    return rows;
}

/* Two lengths always fit in 16 bits. */
static inline v128_t simd128_batch_lengths(const mask_pair *pair, int32_t row, row_end kind) {
    return wasm_i16x8_add(simd128_shared(pair, row, kind).length,
                          simd128_shared(pair, row + 8, kind).length);
}

static inline bool simd128_batch_meets(const mask_pair *pair, int32_t row, row_end kind) {
    return wasm_v128_any_true(simd128_batch_lengths(pair, row, kind));
}

static inline batch_estimate simd128_estimate_batch(const mask_pair *pair, int32_t row) {
    const v128_t most = simd128_batch_lengths(pair, row, SPAN_FIRST);
    const v128_t least = simd128_batch_lengths(pair, row, RUN_FIRST);
    return (batch_estimate){!wasm_v128_any_true(most ^ least), simd128_sum(least)};
}

static inline row_range simd128_batch_columns(const mask_pair *pair, int32_t row) {
    v128_t first = wasm_i16x8_splat(-1);
    v128_t end = wasm_i16x8_splat(0);
    for (int half = 0; half < BATCH_ROWS; half += 8) {
        const simd128_rows rows = simd128_shared(pair, row + half, SPAN_FIRST);
        const v128_t apart = wasm_i16x8_eq(rows.length, wasm_i16x8_splat(0));
        first = wasm_u16x8_min(first, rows.first | apart);
        end = wasm_u16x8_max(end, rows.end & ~apart);
    }
    return (row_range){simd128_least(first), simd128_greatest(end)};
}

/* WebAssembly takes a count of 64 for 0, so `high` is shifted in two parts. */
static inline v128_t simd128_shifted_rows(shifted_rows rows, int row) {
    const v128_t high = wasm_i64x2_shl(wasm_v128_load(rows.high + row), 1);
    return wasm_u64x2_shr(wasm_v128_load(rows.low + row), (uint32_t)rows.low_shift) |
           wasm_i64x2_shl(high, (uint32_t)rows.high_shift - 1);
}

static inline v128_t simd128_shared_words(stripe_pair stripes, int row) {
    return simd128_shifted_rows(stripes.left, row) & wasm_v128_load(stripes.right + row);
}

static inline bool simd128_bits_meet(stripe_pair stripes, int32_t rows) {
    v128_t any = wasm_i64x2_splat(0);
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        for (int row = 0; row < BATCH_ROWS; row += 2) {
            any |= simd128_shared_words(stripes, batch + row);
        }
    }
    return wasm_v128_any_true(any);
}

static inline int32_t simd128_count_bits(stripe_pair stripes, int32_t rows) {
    int32_t count = 0;
    for (int32_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        v128_t bytes = wasm_i8x16_splat(0);
        for (int row = 0; row < BATCH_ROWS; row += 2) {
            bytes = wasm_i8x16_add(bytes,
                                   wasm_i8x16_popcnt(simd128_shared_words(stripes, batch + row)));
        }
        count += simd128_sum(wasm_u16x8_extadd_pairwise_u8x16(bytes));
    }
    return count;
}

static inline v128_t simd128_tiny_words(tiny_pair pair, int row) {
    return wasm_u32x4_shr(wasm_v128_load(pair.a + row), (uint32_t)pair.a_shift) &
           wasm_u32x4_shr(wasm_v128_load(pair.b + row), (uint32_t)pair.b_shift);
}

static inline bool simd128_tiny_bits_meet(tiny_pair pair) {
    v128_t any = wasm_i32x4_splat(0);
    for (int row = 0; row < TINY_SIDE; row += 4) {
        any |= simd128_tiny_words(pair, row);
    }
    return wasm_v128_any_true(any);
}

static inline int32_t simd128_count_tiny_bits(tiny_pair pair) {
    v128_t bytes = wasm_i8x16_splat(0);
    for (int row = 0; row < TINY_SIDE; row += 4) {
        bytes = wasm_i8x16_add(bytes, wasm_i8x16_popcnt(simd128_tiny_words(pair, row)));
    }
    return simd128_sum(wasm_u16x8_extadd_pairwise_u8x16(bytes));
}

HMKI_PAIR_ROUTINES(simd128, )

static inline void simd128_fill_offsets(tile_offsets *offsets, int64_t per_column,
                                        int64_t per_row) {
    fill_offsets_by_rows(offsets, per_column, per_row);
}

/* One coordinate of the pixels under two rows of a tile, counted from `first`. */
static inline v128_t simd128_sources(const tile_offsets *offsets, int lane, int64_t mapped,
                                     int32_t first) {
    const v128_t fraction = wasm_i32x4_splat(biased_fraction(mapped));
    v128_t carries[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        carries[i] = wasm_i32x4_gt(fraction, wasm_v128_load(offsets->carries_above + lane + i * 4));
    }
    const v128_t carried = wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(carries[0], carries[1]),
                                                   wasm_i16x8_narrow_i32x4(carries[2], carries[3]));
    const v128_t start = wasm_i8x16_splat((int8_t)((mapped >> MAP_BITS) - first));
    return wasm_i8x16_sub(wasm_i8x16_add(start, wasm_v128_load(offsets->whole + lane)), carried);
}

/* 16 pixels of each of 8 rows. */
static inline v128_t simd128_short_rows(shifted_rows from, int row) {
    v128_t halves[2];
    for (int i = 0; i < 2; i++) {
        halves[i] = wasm_i32x4_shuffle(simd128_shifted_rows(from, row + i * 4),
                                       simd128_shifted_rows(from, row + i * 4 + 2), 0, 2, 4, 6);
    }
    return wasm_i16x8_shuffle(halves[0], halves[1], 0, 2, 4, 6, 8, 10, 12, 14);
}

/* The lower byte of each of 16 lanes. */
static inline v128_t simd128_lower_bytes(v128_t first, v128_t second) {
    const v128_t lower = wasm_i16x8_splat(0xFF);
    return wasm_u8x16_narrow_i16x8(first & lower, second & lower);
}

/* A look-up reads 16 bytes, so the footprint's left and right halves are looked up apart. It gives
 * zero for a negative index, which is right for pixels left of the mask or below. */
static inline tile_bits simd128_look_up(const v128_t *rows, const tile_sampler *sampler,
                                        wide_vec mapped, hmk_vec first) {
    const v128_t left = simd128_lower_bytes(rows[0], rows[1]);
    const v128_t right =
        simd128_lower_bytes(wasm_u16x8_shr(rows[0], 8), wasm_u16x8_shr(rows[1], 8));
    const v128_t left_bit = wasm_u64x2_const(0x8040201008040201, 0);
    const v128_t right_bit = wasm_u64x2_const(0, 0x8040201008040201);
    tile_bits empty = 0;
    for (int lane = 0; lane < TILE_PIXELS; lane += 16) {
        const v128_t x = simd128_sources(&sampler->x, lane, mapped.x, first.x);
        const v128_t y = simd128_sources(&sampler->y, lane, mapped.y, first.y);
        const v128_t bits = (wasm_i8x16_swizzle(left, y) & wasm_i8x16_swizzle(left_bit, x)) |
                            (wasm_i8x16_swizzle(right, y) & wasm_i8x16_swizzle(right_bit, x));
        empty |= (tile_bits)wasm_i8x16_bitmask(wasm_i8x16_eq(bits, wasm_i8x16_splat(0))) << lane;
    }
    return ~empty;
}

static inline tile_bits simd128_sample_tile(const tile_sampler *sampler, wide_vec mapped,
                                            wide_box footprint, tile_bits wanted) {
    const hmk_vec first = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const shifted_rows from = rows_from(sampler->source->mask, first.x, first.y);
    const v128_t columns = wasm_u16x8_splat((uint16_t)((1 << (footprint.x1 - first.x)) - 1));
    v128_t rows[FOOTPRINT_SIDE / 8];
    v128_t solid = wasm_i16x8_splat(0);
    v128_t empty = solid;
    for (int row = 0; row < FOOTPRINT_SIDE; row += 8) {
        const v128_t height = wasm_i16x8_splat((int16_t)(footprint.y1 - first.y - row));
        const v128_t inside =
            wasm_i16x8_lt(wasm_i16x8_const(0, 1, 2, 3, 4, 5, 6, 7), height) & columns;
        rows[row / 8] = simd128_short_rows(from, row);
        solid |= inside & rows[row / 8];
        empty |= inside & ~rows[row / 8];
    }
    if (!wasm_v128_any_true(solid)) {
        return 0;
    }
    if (!wasm_v128_any_true(empty) & ((footprint.x0 | footprint.y0) >= 0)) {
        return wanted;
    }
    return simd128_look_up(rows, sampler, mapped, first);
}

static inline tile_bits simd128_read_tile(const hmk_mask *mask, int32_t x, int32_t y) {
    const v128_t rows = simd128_short_rows(rows_from(mask, x, y), 0);
    return wasm_u64x2_extract_lane(simd128_lower_bytes(rows, rows), 0);
}

HMKI_TILE_ROUTINES(simd128, )

/* JavaScript's own work outweighs these two: reading a canvas, and building a contact's result. */
static uint64_t simd128_pack_rgba(const uint8_t *rgba, int32_t count,
                                  const hmk_mask_options *rule) {
    return hmki_portable_kernel.pack_rgba(rgba, count, rule);
}

static void simd128_measure_block(const block_pair *block, overlap_sums *out) {
    hmki_portable_kernel.measure_block(block, out);
}

static bool simd128_are_apart(const mapped_spot *smaller, const mapped_spot *larger) {
    return has_separating_axis(smaller, larger);
}

static wide_range simd128_sweep_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                      hmk_vec move) {
    return steps_within_kdops(a, b, offset, move);
}

/* The bits from each place upwards. Lanes cannot shift by different counts, so each lane's two
 * bytes are looked up in one table, which holds the byte for each place from -8 to 7. */
static inline v128_t simd128_bits_from(v128_t places) {
    const v128_t table = wasm_u64x2_const(UINT64_MAX, 0x80C0E0F0F8FCFEFF);
    places =
        wasm_i16x8_min(wasm_i16x8_max(places, wasm_i16x8_splat(0)), wasm_i16x8_splat(PATCH_SIDE));
    return wasm_i8x16_swizzle(table, wasm_i16x8_add(wasm_i16x8_mul(places, wasm_i16x8_splat(0x101)),
                                                    wasm_i16x8_splat(8)));
}

/* For eight rows of a patch, the positions at which spans or runs meet. */
static inline v128_t simd128_patch_rows(const row_pairing *pairing, ptrdiff_t y, row_end kind) {
    const int16_t *a = pairing->a + (ptrdiff_t)kind * pairing->a_stride + y;
    const int16_t *b = pairing->b + (ptrdiff_t)kind * pairing->b_stride;
    v128_t meet = wasm_i16x8_splat(0);
    for (ptrdiff_t row = 0; row < pairing->rows; row++) {
        const int16_t b_end = b[pairing->b_stride + row];
        const v128_t a_end = wasm_v128_load(a + pairing->a_stride + row);
        const v128_t first = wasm_i16x8_sub(
            wasm_v128_load(a + row), wasm_i16x8_splat((int16_t)(b_end + pairing->column - 1)));
        const v128_t end =
            wasm_i16x8_sub(a_end, wasm_i16x8_splat((int16_t)(b[row] + pairing->column)));
        const v128_t are_solid =
            wasm_i16x8_gt(wasm_i16x8_min(a_end, wasm_i16x8_splat(b_end)), wasm_i16x8_splat(0));
        meet |= are_solid & simd128_bits_from(first) & ~simd128_bits_from(end);
    }
    return meet;
}

static void simd128_fill_patch(const row_pairing *pairing, patch_bits *patch) {
    uint16_t meet[2][PATCH_SIDE];
    for (ptrdiff_t y = 0; y < PATCH_SIDE; y += 8) {
        wasm_v128_store(meet[0] + y, simd128_patch_rows(pairing, y, SPAN_FIRST));
        wasm_v128_store(meet[1] + y, simd128_patch_rows(pairing, y, RUN_FIRST));
    }
    add_to_patch(patch, meet[0], meet[1]);
}

const kernel_table hmki_simd128_kernel = {
    .name = "simd128",
    .overlaps = simd128_overlaps,
    .count = simd128_count,
    .pack_rgba = simd128_pack_rgba,
    .draw_mapped = simd128_draw_mapped,
    .mapped_meet = simd128_mapped_meet,
    .are_apart = simd128_are_apart,
    .measure_block = simd128_measure_block,
    .sweep_kdops = simd128_sweep_kdops,
    .fill_patch = simd128_fill_patch,
    .most_patch_rows = 128,
};

#endif
