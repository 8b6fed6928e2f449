/* Drawing and testing views, written once, as pair_search.h is for masks. A view is sampled a tile
 * of 8 by 8 pixels at a time. A tile's footprint in the mask fits in a few registers, so its pixels
 * are looked up there, and most tiles are seen to be empty or full with no sampling at all. */
#ifndef HMKI_TILE_SEARCH_H
#define HMKI_TILE_SEARCH_H

#include "core/kernels/kernel.h"

enum {
    TILE_PIXELS = TILE_SIDE * TILE_SIDE
};

/* Byte j holds row j, with its leftmost pixel in the lowest bit. */
typedef uint64_t tile_bits;

/* One coordinate of the pixel that each of a tile's pixels maps to, less that of its first pixel:
 * `whole`, and 1 more if the first image's fraction is above `carries_above`. Fractions are offset
 * by INT32_MIN, for signed comparison. Each kernel orders the lanes as suits it. */
typedef struct {
    int32_t carries_above[TILE_PIXELS];
    int8_t whole[TILE_PIXELS];
} tile_lanes;

typedef struct {
    const mask_view *view;
    wide_box reach; /* of a tile's images, from its first */
    tile_lanes x, y;
} tile_sampler;

typedef struct {
    void (*fill_lanes)(tile_lanes *lanes, int64_t per_column, int64_t per_row);
    /* The footprint meets the mask's bounds. Only the bits in `wanted` need be right. */
    tile_bits (*sample_tile)(const tile_sampler *sampler, wide_vec image, wide_box footprint,
                             tile_bits wanted);
    /* The tile's first pixel lies within the mask. */
    tile_bits (*read_tile)(const hmk_mask *mask, int32_t x, int32_t y);
    /* ORs a tile into TILE_SIDE words, from bit `shift` up. */
    void (*put_tile)(uint64_t *words, tile_bits tile, int32_t shift);
} tile_steps;

HMKI_INLINE int32_t offset_fraction(int64_t image) {
    return (int32_t)((uint32_t)image ^ 0x80000000U);
}

HMKI_INLINE void start_sampler(const tile_steps *steps, tile_sampler *sampler,
                               const mask_view *view) {
    sampler->view = view;
    sampler->reach = image_reach(view->map, (wide_vec){TILE_SIDE - 1, TILE_SIDE - 1});
    steps->fill_lanes(&sampler->x, view->map->xx, view->map->xy);
    steps->fill_lanes(&sampler->y, view->map->yx, view->map->yy);
}

HMKI_INLINE tile_bits view_tile(const tile_steps *steps, const tile_sampler *sampler,
                                wide_vec first, tile_bits wanted) {
    const hmk_rect bounds = sampler->view->mask->bounds;
    const wide_vec image = image_of(sampler->view->map, first);
    const wide_box footprint = pixels_in_reach(image, sampler->reach);
    if ((footprint.x1 <= bounds.x) | (footprint.x0 >= bounds.x + bounds.w) |
        (footprint.y1 <= bounds.y) | (footprint.y0 >= bounds.y + bounds.h)) {
        return 0;
    }
    return steps->sample_tile(sampler, image, footprint, wanted) & wanted;
}

/* A tile's first `count` columns, or rows. The count is positive. */
HMKI_INLINE tile_bits first_columns(int64_t count) {
    return (0xFFU >> (TILE_SIDE - min64(count, TILE_SIDE))) * (tile_bits)0x0101010101010101;
}

HMKI_INLINE tile_bits first_rows(int64_t count) {
    return UINT64_MAX >> (TILE_SIDE - min64(count, TILE_SIDE)) * TILE_SIDE;
}

HMKI_INLINE void draw_view(const tile_steps *steps, const mask_view *view, wide_box part,
                           const bit_window *window) {
    tile_sampler sampler;
    start_sampler(steps, &sampler, view);
    for (int64_t y = part.y0; y < part.y1; y += TILE_SIDE) {
        for (int64_t x = part.x0; x < part.x1;) {
            int32_t shift = (int32_t)((x - window->area.x0) & 63);
            const int64_t end = min64(x + 64 - shift, part.x1);
            uint64_t *words = window_word(window, x, y);
            uint64_t rows[TILE_SIDE] = {0};
            for (; x < end; x += TILE_SIDE, shift += TILE_SIDE) {
                const tile_bits wanted = first_columns(end - x) & first_rows(part.y1 - y);
                steps->put_tile(rows, view_tile(steps, &sampler, (wide_vec){x, y}, wanted), shift);
            }
            x = end;
            for (int64_t row = 0; row < min64(part.y1 - y, TILE_SIDE); row++) {
                words[row] |= rows[row];
            }
        }
    }
}

/* Shapes are most likely to meet in the middle of what their bounds share. */
HMKI_INLINE bool search_views(const tile_steps *steps, const view_pair *pair, bool a_is_view) {
    tile_sampler a;
    tile_sampler b;
    if (a_is_view) {
        start_sampler(steps, &a, &pair->a);
    }
    start_sampler(steps, &b, &pair->b);
    const int32_t bands = (pair->size.y + TILE_SIDE - 1) / TILE_SIDE;
    for (int32_t band = 0; band < bands; band++) {
        const int32_t y = from_middle_outwards(band, bands) * TILE_SIDE;
        for (int32_t x = 0; x < pair->size.x; x += TILE_SIDE) {
            tile_bits tile = first_columns(pair->size.x - x) & first_rows(pair->size.y - y);
            if (a_is_view) {
                tile = view_tile(steps, &a, (wide_vec){pair->in_a.x + x, pair->in_a.y + y}, tile);
            } else {
                tile &= steps->read_tile(pair->a.mask, pair->in_a.x + x, pair->in_a.y + y);
            }
            if (tile &&
                view_tile(steps, &b, (wide_vec){pair->in_b.x + x, pair->in_b.y + y}, tile)) {
                return true;
            }
        }
    }
    return false;
}

/* Defines NAME_draw_view and NAME_views_meet from the steps NAME_sample_tile and so on. */
/* NOLINTBEGIN(bugprone-macro-parentheses): attributes cannot stand in parentheses. */
#define HMKI_VIEW_ROUTINES(NAME, CODE)                                                             \
    static const tile_steps NAME##_tile_steps = {NAME##_fill_lanes, NAME##_sample_tile,            \
                                                 NAME##_read_tile, NAME##_put_tile};               \
    CODE static void NAME##_draw_view(const mask_view *view, wide_box part,                        \
                                      const bit_window *window) {                                  \
        draw_view(&NAME##_tile_steps, view, part, window);                                         \
    }                                                                                              \
    CODE static bool NAME##_views_meet(const view_pair *pair) {                                    \
        return pair->a.map ? search_views(&NAME##_tile_steps, pair, true)                          \
                           : search_views(&NAME##_tile_steps, pair, false);                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
