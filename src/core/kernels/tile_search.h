/* Drawing and testing a mapped mask, which is a mask seen through a turn or a scale (see
 * bits/mapped_mask.h). This is how a pose gets its pixels.
 *
 * It is sampled a tile of 8 by 8 pixels at a time. Mapped back into the mask, a tile is a small
 * tilted square, and the upright box round that is the tile's footprint. Most footprints are wholly
 * empty or wholly solid, which settles the tile with no sampling. The others are so small that a
 * vector kernel holds one in its registers, and looks up all 64 pixels there. Only when a pose is
 * shrunk to about half can a footprint pass FOOTPRINT_SIDE, and then the portable kernel reads each
 * pixel from the mask.
 *
 * As in pair_search.h, the logic is written once, and each kernel passes its own operations. */
#ifndef HMKI_TILE_SEARCH_H
#define HMKI_TILE_SEARCH_H

#include "core/kernels/kernel.h"

enum {
    TILE_PIXELS = TILE_SIDE * TILE_SIDE
};

/* Byte j holds row j, with its leftmost pixel in the lowest bit. */
typedef uint64_t tile_bits;

/* Where each pixel of a tile maps to, along one axis of the mask, relative to the tile's first
 * pixel. These offsets are the same for every tile, so they are worked out once.
 *
 * Mapped points and offsets are in fixed point, with 32 bits of fraction. Pixel i lands `whole[i]`
 * pixels from where the first pixel does, and one farther if its offset's fraction and the first
 * pixel's add up to 1 or more. That happens when the first pixel's fraction is above
 * `carries_above[i]`, both being biased as in biased_fraction. Each kernel orders the lanes as
 * suits it. */
typedef struct {
    int32_t carries_above[TILE_PIXELS];
    int8_t whole[TILE_PIXELS];
} tile_offsets;

typedef struct {
    const mapped_mask *source;
    wide_box reach; /* round where a tile's pixels map to, relative to where its first does */
    /* A tile's footprint meets the mask's bounds if its first pixel maps to `lowest`, or less than
     * `room` beyond. */
    wide_vec lowest, room;
    tile_offsets x, y;
} tile_sampler;

typedef struct {
    void (*fill_offsets)(tile_offsets *offsets, int64_t per_column, int64_t per_row);
    /* Samples the tile whose first pixel maps to `mapped`. Its footprint meets the mask's bounds.
     * Only the bits in `wanted` need be right. */
    tile_bits (*sample_tile)(const tile_sampler *sampler, wide_vec mapped, wide_box footprint,
                             tile_bits wanted);
    /* Reads a tile of a plain mask. Its first pixel lies within the mask. */
    tile_bits (*read_tile)(const hmk_mask *mask, int32_t x, int32_t y);
} tile_ops;

/* A mapped coordinate's 32 bits of fraction, less 2^31. AVX2 can compare only signed numbers. */
HMKI_INLINE int32_t biased_fraction(int64_t mapped) {
    return (int32_t)((uint32_t)mapped ^ 0x80000000U);
}

#if defined(HMKI_HAS_NEON) || defined(HMKI_HAS_SIMD128)
/* For a kernel whose lanes are in the order of a tile's bits.
 *
 * The fraction is an offset's lowest 32 bits. `sum` is the offset with only 16 bits of fraction,
 * and very slightly short, so it is rounded once the exact fraction is taken from it. */
HMKI_INLINE void fill_offsets_by_rows(tile_offsets *offsets, int64_t per_column, int64_t per_row) {
    for (int32_t i = 0; i < TILE_PIXELS; i++) {
        const int32_t column = i & (TILE_SIDE - 1);
        const int32_t row = i >> 3;
        const uint32_t fraction =
            (uint32_t)per_column * (uint32_t)column + (uint32_t)per_row * (uint32_t)row;
        const int32_t sum = (int32_t)(per_column >> 16) * column + (int32_t)(per_row >> 16) * row;
        offsets->carries_above[i] = (int32_t)(INT32_MAX - fraction);
        offsets->whole[i] = (int8_t)((sum - (int32_t)(fraction >> 16) + 0x8000) >> 16);
    }
}
#endif

HMKI_INLINE void start_sampler(const tile_ops *ops, tile_sampler *sampler,
                               const mapped_mask *source) {
    sampler->source = source;
    sampler->reach = mapped_reach(source->map, (wide_vec){TILE_SIDE - 1, TILE_SIDE - 1});
    const wide_box bounds = box_of_rect(source->mask->bounds);
    sampler->lowest = (wide_vec){bounds.x0 * MAP_ONE - sampler->reach.x1,
                                 bounds.y0 * MAP_ONE - sampler->reach.y1};
    sampler->room = vec_minus((wide_vec){bounds.x1 * MAP_ONE - sampler->reach.x0,
                                         bounds.y1 * MAP_ONE - sampler->reach.y0},
                              sampler->lowest);
    ops->fill_offsets(&sampler->x, source->map->xx, source->map->xy);
    ops->fill_offsets(&sampler->y, source->map->yx, source->map->yy);
}

/* A tile is known by where its first pixel maps to. This goes on to the next on its right. */
HMKI_INLINE wide_vec next_tile(const tile_sampler *sampler, wide_vec mapped) {
    const pixel_map *map = sampler->source->map;
    return (wide_vec){mapped.x + map->xx * TILE_SIDE, mapped.y + map->yx * TILE_SIDE};
}

HMKI_INLINE bool tile_is_near(const tile_sampler *sampler, wide_vec mapped) {
    return ((uint64_t)(mapped.x - sampler->lowest.x) < (uint64_t)sampler->room.x) &
           ((uint64_t)(mapped.y - sampler->lowest.y) < (uint64_t)sampler->room.y);
}

/* The tile must be near. Only the `wanted` pixels can be set. */
HMKI_INLINE tile_bits mapped_tile(const tile_ops *ops, const tile_sampler *sampler, wide_vec mapped,
                                  tile_bits wanted) {
    return ops->sample_tile(sampler, mapped, pixels_in_reach(mapped, sampler->reach), wanted) &
           wanted;
}

/* The bits of a tile's first `count` columns. */
HMKI_INLINE tile_bits first_columns(int64_t count) {
    HMKI_ASSERT(count > 0);
    return (0xFFU >> (TILE_SIDE - min64(count, TILE_SIDE))) * (tile_bits)0x0101010101010101;
}

/* The bits of a tile's first `count` rows. */
HMKI_INLINE tile_bits first_rows(int64_t count) {
    HMKI_ASSERT(count > 0);
    return UINT64_MAX >> (TILE_SIDE - min64(count, TILE_SIDE)) * TILE_SIDE;
}

/* ORs a tile into TILE_SIDE words, from bit `shift` up. */
HMKI_INLINE void put_tile(uint64_t *words, tile_bits tile, int32_t shift) {
    for (int row = 0; row < TILE_SIDE; row++) {
        words[row] |= (tile >> row * TILE_SIDE & 0xFF) << shift;
    }
}

/* ORs the pixels in `part` into the window. A row of tiles is gathered one word of the window at a
 * time, so that no tile lies across two words. */
HMKI_INLINE void draw_mapped(const tile_ops *ops, const mapped_mask *source, wide_box part,
                             const bit_window *window) {
    HMKI_ASSERT(box_holds(window->area, part));
    tile_sampler sampler;
    start_sampler(ops, &sampler, source);
    for (int64_t y = part.y0; y < part.y1; y += TILE_SIDE) {
        for (int64_t x = part.x0; x < part.x1;) {
            int32_t shift = (int32_t)((x - window->area.x0) & 63);
            const int64_t end = min64(x + 64 - shift, part.x1);
            uint64_t *words = window_word(window, x, y);
            uint64_t rows[TILE_SIDE] = {0};
            for (; x < end; x += TILE_SIDE, shift += TILE_SIDE) {
                const wide_vec mapped = map_pixel(source->map, (wide_vec){x, y});
                const tile_bits wanted = first_columns(end - x) & first_rows(part.y1 - y);
                put_tile(rows,
                         tile_is_near(&sampler, mapped) ? mapped_tile(ops, &sampler, mapped, wanted)
                                                        : 0,
                         shift);
            }
            x = end;
            for (int64_t row = 0; row < min64(part.y1 - y, TILE_SIDE); row++) {
                words[row] |= rows[row];
            }
        }
    }
}

/* Reorders the indices 0 to count - 1 so that a search starts in the middle: for a count of 5, the
 * order is 2 3 1 4 0. */
static inline int32_t from_middle_outwards(int32_t index, int32_t count) {
    return (count - 1) / 2 + (int32_t)negated_if((index + 1) >> 1, ~index & 1);
}

/* Whether two mapped masks share a pixel in the row of tiles at `y` of the pair's box. */
HMKI_INLINE bool mapped_rows_meet(const tile_ops *ops, const mapped_pair *pair,
                                  const tile_sampler *a, const tile_sampler *b, int32_t y) {
    const tile_bits rows = first_rows(pair->size.y - y);
    wide_vec in_a = map_pixel(pair->a.map, (wide_vec){pair->in_a.x, pair->in_a.y + y});
    wide_vec in_b = map_pixel(pair->b.map, (wide_vec){pair->in_b.x, pair->in_b.y + y});
    for (int32_t x = 0; x < pair->size.x;
         x += TILE_SIDE, in_a = next_tile(a, in_a), in_b = next_tile(b, in_b)) {
        const bool a_is_near = tile_is_near(a, in_a);
        const bool b_is_near = tile_is_near(b, in_b);
        if (!(a_is_near & b_is_near)) {
            continue;
        }
        const tile_bits tile = mapped_tile(ops, a, in_a, first_columns(pair->size.x - x) & rows);
        if (tile && mapped_tile(ops, b, in_b, tile)) {
            return true;
        }
    }
    return false;
}

/* The same where A has no map. It is read first, because most of a level is empty. */
HMKI_INLINE bool plain_row_meets(const tile_ops *ops, const mapped_pair *pair,
                                 const tile_sampler *b, int32_t y) {
    const tile_bits rows = first_rows(pair->size.y - y);
    for (int32_t x = 0; x < pair->size.x; x += TILE_SIDE) {
        const tile_bits solid =
            pair->a.mask ? ops->read_tile(pair->a.mask, pair->in_a.x + x, pair->in_a.y + y) : rows;
        const tile_bits tile = solid & rows & first_columns(pair->size.x - x);
        if (!tile) {
            continue;
        }
        const wide_vec in_b =
            map_pixel(pair->b.map, (wide_vec){pair->in_b.x + x, pair->in_b.y + y});
        if (tile_is_near(b, in_b) && mapped_tile(ops, b, in_b, tile)) {
            return true;
        }
    }
    return false;
}

/* Whether any pixel of the pair's box is solid in both A and B. It starts with the middle row of
 * tiles, where two shapes are most likely to meet, and samples B only where A has pixels. */
HMKI_INLINE bool search_tiles(const tile_ops *ops, const mapped_pair *pair, bool a_is_mapped) {
    tile_sampler a;
    tile_sampler b;
    if (a_is_mapped) {
        start_sampler(ops, &a, &pair->a);
    }
    start_sampler(ops, &b, &pair->b);
    const int32_t tile_rows = (pair->size.y + TILE_SIDE - 1) / TILE_SIDE;
    for (int32_t tile_row = 0; tile_row < tile_rows; tile_row++) {
        const int32_t y = from_middle_outwards(tile_row, tile_rows) * TILE_SIDE;
        if (a_is_mapped ? mapped_rows_meet(ops, pair, &a, &b, y)
                        : plain_row_meets(ops, pair, &b, y)) {
            return true;
        }
    }
    return false;
}

/* Defines NAME_draw_mapped and NAME_mapped_meet from the operations NAME_sample_tile and so on. */
/* NOLINTBEGIN(bugprone-macro-parentheses): attributes cannot stand in parentheses. */
#define HMKI_TILE_ROUTINES(NAME, CODE)                                                             \
    static const tile_ops NAME##_tile_ops = {NAME##_fill_offsets, NAME##_sample_tile,              \
                                             NAME##_read_tile};                                    \
    CODE static void NAME##_draw_mapped(const mapped_mask *source, wide_box part,                  \
                                        const bit_window *window) {                                \
        draw_mapped(&NAME##_tile_ops, source, part, window);                                       \
    }                                                                                              \
    CODE static bool NAME##_mapped_meet(const mapped_pair *pair) {                                 \
        return pair->a.map ? search_tiles(&NAME##_tile_ops, pair, true)                            \
                           : search_tiles(&NAME##_tile_ops, pair, false);                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
