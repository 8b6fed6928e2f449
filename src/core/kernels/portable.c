/* The kernel in plain C. Its loops have fixed lengths, 16-bit values and no branches, so that
 * compilers vectorise them. That is why conditions become all-ones masks, as in -(a > b). */
#include "core/kernels/kdop_sweep.h"
#include "core/kernels/pair_search.h"
#include "core/kernels/separating_axis.h"
#include "core/kernels/tile_search.h"

/* With B at (x, y), the k-DOPs meet if their projections overlap on every axis. */
static inline bool portable_kdops_meet(const hmk_mask *a, const hmk_mask *b, int16_t x, int16_t y) {
    int16_t apart = 0;
    HMKI_KEEP_LOOP
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        const int16_t shift = (int16_t)(kdop_axis_x[axis] * x + kdop_axis_y[axis] * y);
        const int16_t most = (int16_t)(a->kdop_high[axis] - b->kdop_low[axis]);
        const int16_t least = (int16_t)(a->kdop_low[axis] - b->kdop_high[axis]);
        apart = (int16_t)(apart | -(shift > most) | -(shift < least));
    }
    return apart == 0;
}

static inline bool portable_inner_boxes_meet(const inner_box_lanes *a, const inner_box_lanes *b,
                                             int16_t x, int16_t y) {
    int16_t any = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < INNER_BOX_PAIRS; i++) {
        const int in_x =
            ((int16_t)(a->x0[i] - b->x1[i]) < x) & (x < (int16_t)(a->x1[i] - b->x0[i]));
        const int in_y =
            ((int16_t)(a->y0[i] - b->y1[i]) < y) & (y < (int16_t)(a->y1[i] - b->y0[i]));
        any = (int16_t)(any | -(in_x & in_y));
    }
    return any != 0;
}

/* The columns in which the two masks' spans, or their runs, meet in each row of a batch. Where they
 * do not, `first` equals `end`. */
typedef struct {
    int16_t first[BATCH_ROWS], end[BATCH_ROWS];
} portable_batch;

static inline portable_batch portable_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const int16_t *left_first = left_ends(pair, kind, row);
    const int16_t *left_end = left_ends(pair, kind + 1, row);
    const int16_t *right_first = right_ends(pair, kind, row);
    const int16_t *right_end = right_ends(pair, kind + 1, row);
    const int16_t gap = (int16_t)pair->gap;
    portable_batch batch;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BATCH_ROWS; i++) {
        batch.first[i] = max16((int16_t)(left_first[i] - gap), right_first[i]);
        batch.end[i] = max16(min16((int16_t)(left_end[i] - gap), right_end[i]), batch.first[i]);
    }
    return batch;
}

static inline bool portable_batch_meets(const mask_pair *pair, int32_t row, row_end kind) {
    const portable_batch batch = portable_shared(pair, row, kind);
    int16_t any = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BATCH_ROWS; i++) {
        any = (int16_t)(any | (batch.end[i] ^ batch.first[i]));
    }
    return any != 0;
}

static inline batch_estimate portable_estimate_batch(const mask_pair *pair, int32_t row) {
    const portable_batch spans = portable_shared(pair, row, SPAN_FIRST);
    const portable_batch runs = portable_shared(pair, row, RUN_FIRST);
    int32_t most = 0;
    int32_t least = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BATCH_ROWS; i++) {
        most += (uint16_t)(spans.end[i] - spans.first[i]);
        least += (uint16_t)(runs.end[i] - runs.first[i]);
    }
    return (batch_estimate){most == least, least};
}

static inline row_range portable_batch_columns(const mask_pair *pair, int32_t row) {
    const portable_batch batch = portable_shared(pair, row, SPAN_FIRST);
    int16_t first = INT16_MAX;
    int16_t end = 0;
    HMKI_KEEP_LOOP
    for (int i = 0; i < BATCH_ROWS; i++) {
        const int16_t apart = (int16_t)(batch.first[i] == batch.end[i] ? INT16_MAX : 0);
        first = min16(first, (int16_t)(batch.first[i] | apart));
        end = max16(end, (int16_t)(batch.end[i] & ~apart));
    }
    return (row_range){first, end};
}

static inline uint64_t portable_shared_word(stripe_pair stripes, ptrdiff_t row) {
    return shifted_row(stripes.left, row) & stripes.right[row];
}

static inline bool portable_bits_meet(stripe_pair stripes, int32_t rows) {
    uint64_t any = 0;
    for (ptrdiff_t row = 0; row < ((rows + BATCH_ROWS - 1) & -BATCH_ROWS); row++) {
        any |= portable_shared_word(stripes, row);
    }
    return any != 0;
}

static inline int32_t sum_of_bytes(uint64_t bytes) {
    const uint64_t pairs = (bytes & 0x00FF00FF00FF00FF) + (bytes >> 8 & 0x00FF00FF00FF00FF);
    return (int32_t)(pairs * 0x0001000100010001 >> 48);
}

/* Counts are kept a byte at a time through a batch, since 16 rows of 8 bits cannot overflow one. */
static inline int32_t portable_count_bits(stripe_pair stripes, int32_t rows) {
    int32_t count = 0;
    for (ptrdiff_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        uint64_t bytes = 0;
        HMKI_KEEP_LOOP
        for (int row = 0; row < BATCH_ROWS; row++) {
            bytes += bits_per_byte(portable_shared_word(stripes, batch + row));
        }
        count += sum_of_bytes(bytes);
    }
    return count;
}

static inline uint32_t portable_tiny_word(tiny_pair pair, int row) {
    return pair.a[row] >> pair.a_shift & pair.b[row] >> pair.b_shift;
}

static inline bool portable_tiny_bits_meet(tiny_pair pair) {
    uint32_t any = 0;
    for (int row = 0; row < TINY_SIDE; row++) {
        any |= portable_tiny_word(pair, row);
    }
    return any != 0;
}

/* The usual bit-parallel population count, in 32 bits so that more rows fit in a vector. */
static inline int32_t portable_count_tiny_bits(tiny_pair pair) {
    uint32_t halves = 0;
    for (int row = 0; row < TINY_SIDE; row++) {
        uint32_t word = portable_tiny_word(pair, row);
        word -= word >> 1 & 0x55555555;
        word = (word & 0x33333333) + (word >> 2 & 0x33333333);
        word = (word + (word >> 4)) & 0x0F0F0F0F;
        halves += (word + (word >> 8)) & 0x00FF00FF;
    }
    return (int32_t)((halves & 0xFFFF) + (halves >> 16));
}

HMKI_PAIR_ROUTINES(portable, )

/* This kernel steps from one mapped point to the next, so it has no use for the lanes. */
static inline void portable_fill_offsets(tile_offsets *offsets, int64_t per_column,
                                         int64_t per_row) {
    (void)offsets;
    (void)per_column;
    (void)per_row;
}

/* For a footprint that is too large to gather: each wanted pixel is read from the mask. */
static tile_bits sample_coarse_tile(const mapped_mask *source, wide_vec mapped, tile_bits wanted) {
    const pixel_map *map = source->map;
    tile_bits tile = 0;
    for (; wanted; wanted &= wanted - 1) {
        const int32_t bit = lowest_bit(wanted);
        const int64_t x = mapped.x + map->xx * (bit % TILE_SIDE) + map->xy * (bit / TILE_SIDE);
        const int64_t y = mapped.y + map->yx * (bit % TILE_SIDE) + map->yy * (bit / TILE_SIDE);
        tile |= (tile_bits)pixel_at(source->mask, x >> MAP_BITS, y >> MAP_BITS) << bit;
    }
    return tile;
}

/* `rows` is the tile's footprint, and `mapped` counts from that footprint's lowest corner. */
static inline tile_bits sample_rows(const uint64_t *rows, const pixel_map *map, wide_vec mapped) {
    tile_bits tile = 0;
    for (int row = 0; row < TILE_SIDE; row++) {
        wide_vec at = mapped;
        for (int column = 0; column < TILE_SIDE; column++) {
            tile = tile >> 1 | rows[at.y >> MAP_BITS] >> (at.x >> MAP_BITS) << 63;
            at = vec_plus(at, (wide_vec){map->xx, map->yx});
        }
        mapped = vec_plus(mapped, (wide_vec){map->xy, map->yy});
    }
    return tile;
}

static inline tile_bits portable_sample_tile(const tile_sampler *sampler, wide_vec mapped,
                                             wide_box footprint, tile_bits wanted) {
    const mapped_mask *source = sampler->source;
    const wide_vec size = {footprint.x1 - footprint.x0, footprint.y1 - footprint.y0};
    if (size.x > FOOTPRINT_SIDE || size.y > FOOTPRINT_SIDE) {
        return sample_coarse_tile(source, mapped, wanted);
    }
    const hmk_vec first = {(int32_t)max64(footprint.x0, 0), (int32_t)max64(footprint.y0, 0)};
    const shifted_rows from = rows_from(source->mask, first.x, first.y);
    const uint64_t inside = bits_between(0, size.x);
    uint64_t rows[FOOTPRINT_SIDE] = {0};
    uint64_t any = 0;
    uint64_t all = footprint.y0 < 0 ? 0 : inside;
    for (ptrdiff_t y = 0; y < footprint.y1 - first.y; y++) {
        const uint64_t row = shifted_row(from, y) << (first.x - footprint.x0);
        rows[first.y - footprint.y0 + y] = row;
        any |= row;
        all &= row;
    }
    if ((any & inside) == 0 || all == inside) {
        return all ? UINT64_MAX : 0;
    }

    return sample_rows(
        rows, source->map,
        vec_minus(mapped, (wide_vec){footprint.x0 * MAP_ONE, footprint.y0 * MAP_ONE}));
}

static inline tile_bits portable_read_tile(const hmk_mask *mask, int32_t x, int32_t y) {
    const shifted_rows from = rows_from(mask, x, y);
    tile_bits tile = 0;
    for (int row = 0; row < TILE_SIDE; row++) {
        tile = tile >> TILE_SIDE | shifted_row(from, row) << (64 - TILE_SIDE);
    }
    return tile;
}

HMKI_TILE_ROUTINES(portable, )

/* shifted_row, where `low_shift` may be 64 too. */
static inline uint64_t portable_margin_row(shifted_rows rows, ptrdiff_t row) {
    const uint64_t has_low = rows.low_shift == 64 ? 0 : UINT64_MAX;
    return (rows.low[row] & has_low) >> (rows.low_shift & 63) | rows.high[row]
                                                                    << 1 << (rows.high_shift - 1);
}

/* The pixels that A's rows share with B's, once those are moved `right`. */
static inline int32_t portable_probe_count(const uint64_t *a, const uint64_t *b, int32_t rows,
                                           int right) {
    int32_t count = 0;
    for (ptrdiff_t batch = 0; batch < rows; batch += BATCH_ROWS) {
        uint64_t bytes = 0;
        for (ptrdiff_t row = batch; row + 1 < min32((int32_t)batch + BATCH_ROWS, rows); row += 2) {
            bytes += bits_per_byte(a[row] & b[row] >> PROBE_REACH << (PROBE_REACH + right));
            bytes += bits_per_byte(a[row + 1] & b[row + 1] >> PROBE_REACH << (PROBE_REACH + right));
        }
        count += sum_of_bytes(bytes);
    }
    return count;
}

static void portable_measure_block(const block_pair *block, overlap_sums *out) {
    const int32_t rows = (block->rows + 1) & -2;
    uint64_t nearby[BLOCK_ROWS + 2 * PROBE_REACH];
    uint64_t b[BLOCK_ROWS];
    uint64_t *a = nearby + PROBE_REACH;
    for (ptrdiff_t row = 0; row < PROBE_REACH; row++) {
        nearby[row] = portable_margin_row(block->a, row - PROBE_REACH);
        a[rows + row] = portable_margin_row(block->a, rows + row);
    }
    overlap_sums part = {0};
    for (ptrdiff_t row = 0; row < rows; row++) {
        a[row] = portable_margin_row(block->a, row);
        b[row] = portable_margin_row(block->b, row) & BLOCK_BITS;
        add_shared_word(&part, a[row] & b[row], row);
    }
    for (const count_probe *p = count_probes; p < count_probes + PROBES; p++) {
        const int64_t change = portable_probe_count(a + p->y, b, rows, p->x) -
                               portable_probe_count(a - p->y, b, rows, -p->x);
        add_to_gradient(&part, p, change);
    }
    add_sums(out, part, block->at);
}

static uint64_t portable_pack_rgba(const uint8_t *rgba, int32_t count,
                                   const hmk_mask_options *rule) {
    const uint32_t key = rule->use_key ? rule->key : UINT32_MAX;
    uint64_t word = 0;
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        const uint32_t colour = (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
        word |= (uint64_t)((rgba[3] >= rule->min_alpha) & (colour != key)) << i;
    }
    return word;
}

static bool portable_are_apart(const mapped_spot *smaller, const mapped_spot *larger) {
    return has_separating_axis(smaller, larger);
}

static wide_range portable_sweep_kdops(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                       hmk_vec move) {
    return steps_within_kdops(a, b, offset, move);
}

/* The positions in row y of a patch at which spans or runs meet. */
static inline uint16_t portable_patch_row(const row_pairing *pairing, ptrdiff_t y, row_end kind) {
    const int16_t *a = pairing->a + (ptrdiff_t)kind * pairing->a_stride + y;
    const int16_t *b = pairing->b + (ptrdiff_t)kind * pairing->b_stride;
    uint64_t meet = 0;
    for (ptrdiff_t row = 0; row < pairing->rows; row++) {
        const int32_t a_end = a[pairing->a_stride + row];
        const int32_t b_end = b[pairing->b_stride + row];
        if (a_end > 0 && b_end > 0) {
            meet |= bits_between(a[row] - b_end - pairing->column + 1,
                                 a_end - b[row] - pairing->column);
        }
    }
    return (uint16_t)meet;
}

static void portable_fill_patch(const row_pairing *pairing, patch_bits *patch) {
    uint16_t meet[2][PATCH_SIDE];
    for (ptrdiff_t y = 0; y < PATCH_SIDE; y++) {
        meet[0][y] = portable_patch_row(pairing, y, SPAN_FIRST);
        meet[1][y] = portable_patch_row(pairing, y, RUN_FIRST);
    }
    add_to_patch(patch, meet[0], meet[1]);
}

const kernel_table hmki_portable_kernel = {
    .name = "portable",
    .overlaps = portable_overlaps,
    .count = portable_count,
    .pack_rgba = portable_pack_rgba,
    .draw_mapped = portable_draw_mapped,
    .mapped_meet = portable_mapped_meet,
    .are_apart = portable_are_apart,
    .measure_block = portable_measure_block,
    .sweep_kdops = portable_sweep_kdops,
    .fill_patch = portable_fill_patch,
    .most_patch_rows = 4,
};
