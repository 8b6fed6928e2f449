/* A mask seen through an affine map, and the windows of bits that shapes are drawn into. */
#ifndef HMKI_MAPPED_MASK_H
#define HMKI_MAPPED_MASK_H

#include "core/bits/mask_layout.h"

enum {
    MAP_BITS = 32 /* fraction bits of a map's entries, and of an image */
};

/* A pixel's image is start + matrix * pixel, and its whole part is the pixel that it maps to. The
 * terms may wrap, but their sum is right whenever it fits. */
typedef struct {
    int64_t xx, xy, yx, yy;
    uint64_t start_x, start_y;
} pixel_map;

/* Its pixel p is the mask's local pixel that p maps to. */
typedef struct {
    const hmk_mask *mask;
    const pixel_map *map;
} mapped_mask;

/* The pixels of `area`, in stripes as a mask has them. */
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

/* The least and the most that an image moves while its pixel moves by up to `by` along each axis.
 */
static inline wide_box mapped_reach(const pixel_map *map, wide_vec by) {
    const wide_box along_x = box_swept((wide_box){0}, (wide_vec){map->xx * by.x, map->yx * by.x});
    return box_swept(along_x, (wide_vec){map->xy * by.y, map->yy * by.y});
}

/* The box round the pixels that an image can fall in, if it moves within `reach`. */
static inline wide_box pixels_in_reach(wide_vec mapped, wide_box reach) {
    return (wide_box){(mapped.x + reach.x0) >> MAP_BITS, (mapped.y + reach.y0) >> MAP_BITS,
                      ((mapped.x + reach.x1) >> MAP_BITS) + 1,
                      ((mapped.y + reach.y1) >> MAP_BITS) + 1};
}

/* The word that holds a pixel of the area. */
static inline uint64_t *window_word(const bit_window *window, int64_t x, int64_t y) {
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
