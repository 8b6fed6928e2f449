/* A mask seen through an affine map, as a pose sees it, and the windows that shapes are drawn into.
 *
 * To find a pixel of a turned sprite, its centre is mapped back into the mask, and the pixel under
 * that point is read. Such a mapped point is in fixed point, with MAP_BITS bits of fraction. */
#ifndef HMKI_MAPPED_MASK_H
#define HMKI_MAPPED_MASK_H

#include "core/bits/mask_layout.h"

enum {
    MAP_BITS = 32 /* bits of fraction, in a map's entries and in a mapped point */
};

#define MAP_ONE ((int64_t)1 << MAP_BITS)

/* Takes a pixel to the point start + matrix * pixel. The terms are unsigned because they may wrap
 * round; their sum is still right whenever it fits. */
typedef struct {
    int64_t xx, xy, yx, yy;
    uint64_t start_x, start_y;
} pixel_map;

/* Its pixel p is solid if the mask's local pixel under the mapped p is. */
typedef struct {
    const hmk_mask *mask;
    const pixel_map *map;
} mapped_mask;

/* A mapped mask, and the point in it that some pixel maps to. */
typedef struct {
    const hmk_mask *mask;
    const pixel_map *map;
    wide_vec mapped;
} mapped_spot;

/* Plain bits for the pixels of `area`, in stripes as a mask has them, but with no summaries. */
typedef struct {
    wide_box area;
    uint64_t *words;
    ptrdiff_t stride;
} bit_window;

static inline wide_vec map_pixel(const pixel_map *map, wide_vec pixel) {
    const uint64_t x = (uint64_t)pixel.x;
    const uint64_t y = (uint64_t)pixel.y;
    return (wide_vec){(int64_t)(map->start_x + (uint64_t)map->xx * x + (uint64_t)map->xy * y),
                      (int64_t)(map->start_y + (uint64_t)map->yx * x + (uint64_t)map->yy * y)};
}

static inline wide_vec pixel_under(wide_vec mapped) {
    return (wide_vec){mapped.x >> MAP_BITS, mapped.y >> MAP_BITS};
}

/* How far a mapped point can move, while its pixel moves by anything from (0, 0) to `by`. Unlike
 * other boxes, this one includes its upper ends. */
static inline wide_box mapped_reach(const pixel_map *map, wide_vec by) {
    const wide_box along_x = box_swept((wide_box){0}, (wide_vec){map->xx * by.x, map->yx * by.x});
    return box_swept(along_x, (wide_vec){map->xy * by.y, map->yy * by.y});
}

/* The box round the pixels that a mapped point can fall in, if it moves within `reach`. */
static inline wide_box pixels_in_reach(wide_vec mapped, wide_box reach) {
    return (wide_box){(mapped.x + reach.x0) >> MAP_BITS, (mapped.y + reach.y0) >> MAP_BITS,
                      ((mapped.x + reach.x1) >> MAP_BITS) + 1,
                      ((mapped.y + reach.y1) >> MAP_BITS) + 1};
}

/* The word that holds a pixel of the area. */
static inline uint64_t *window_word(const bit_window *window, int64_t x, int64_t y) {
    HMKI_ASSERT(box_has(window->area, (wide_vec){x, y}));
    return window->words + (ptrdiff_t)((x - window->area.x0) >> 6) * window->stride +
           (ptrdiff_t)(y - window->area.y0);
}

/* The same bits, where coordinates count from `origin`. */
static inline bit_window window_from(const bit_window *window, wide_vec origin) {
    return (bit_window){box_counted_from(window->area, origin), window->words, window->stride};
}

/* A mask's own bits, counted from its origin. Summarise it after drawing there. */
static inline bit_window window_of_mask(hmk_mask *mask) {
    return (bit_window){box_of_rect(mask->extent), mask->words, mask->stride};
}

#endif
