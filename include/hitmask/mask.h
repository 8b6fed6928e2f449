/* Masks: making them, and reading their pixels. */
#ifndef HITMASK_MASK_H
#define HITMASK_MASK_H

#include <hitmask/base.h>

HMK_BEGIN_DECLS

/** One bit a pixel, solid or empty. Coordinates count from the mask's origin, which is at first
 *  its bottom-left corner; a position places that origin. Outside its extent a mask is empty.
 *  Threads can share a mask while none of them changes it. */
typedef struct hmk_mask hmk_mask;

/** How a mask is made. NULL or all zero gives the defaults. */
typedef struct {
    bool y_down;       /* for games whose y points down: the origin is at the top left */
    uint8_t min_alpha; /* a pixel is solid from this alpha up; 0 means 128 */
    bool use_key;      /* pixels of the colour `key` are empty, whatever their alpha */
    uint32_t key;      /* 0xRRGGBB */
    hmk_allocator allocator;
    uint64_t reserved[4]; /* leave zero */
} hmk_mask_options;

/** How an image stores a pixel. */
typedef enum {
    HMK_PIXELS_RGBA = 0, /* four bytes: R, G, B, A */
    HMK_PIXELS_ALPHA = 1 /* one byte; a colour key does not apply */
} hmk_pixel_format;

/** An image in memory, top row first, as image loaders give it. */
typedef struct {
    const uint8_t *pixels;
    int32_t width, height;
    size_t pitch; /* bytes from one row to the next; 0 means no gap */
    hmk_pixel_format format;
} hmk_image;

/** A mask from bytes R, G, B, A, top row first, solid where alpha >= `min_alpha`. `pitch` is the
 *  bytes from one row to the next. Here a `min_alpha` of 0 makes every pixel solid, whereas in
 *  hmk_mask_options it means 128. For y down, a key or an allocator, see hmk_mask_from_image. */
HMK_API hmk_status hmk_mask_from_rgba(const uint8_t *rgba, int32_t width, int32_t height,
                                      size_t pitch, uint8_t min_alpha, hmk_mask **out);

/** A mask from an RGBA image or a bare alpha channel. */
HMK_API hmk_status hmk_mask_from_image(const hmk_image *image, const hmk_mask_options *options,
                                       hmk_mask **out);

/** A mask from packed rows: bottom row first, each (width + 31) / 32 words, lowest bit leftmost.
 *  Spare bits are ignored. With `y_down`, the last row given is the one at y = 0. */
HMK_API hmk_status hmk_mask_from_rows(const uint32_t *words, int32_t width, int32_t height,
                                      const hmk_mask_options *options, hmk_mask **out);

/** A mask with no solid pixel. Each side is from 1 to HMK_MAX_SIDE. */
HMK_API hmk_status hmk_mask_create(int32_t width, int32_t height, const hmk_mask_options *options,
                                   hmk_mask **out);

/** A mask with the same extent and pixels. */
HMK_API hmk_status hmk_mask_copy(const hmk_mask *mask, hmk_mask **out);

/** Gives a mask the pixels and origin of another of the same width and height, as when dug terrain
 *  is rolled back. It allocates nothing. Another size is HMK_ERROR_ARGUMENT. */
HMK_API hmk_status hmk_mask_restore(hmk_mask *mask, const hmk_mask *from);

/** Releases a mask. NULL is allowed. */
HMK_API void hmk_mask_destroy(hmk_mask *mask);

/** Writes the extent as packed rows, lowest y first, spare bits zero. Returns the number of words
 *  that this takes, and writes nothing if `capacity` is less. To make the same mask again, pass the
 *  rows to hmk_mask_from_rows without `y_down`, which would turn them over. */
HMK_API size_t hmk_mask_to_rows(const hmk_mask *mask, uint32_t *words, size_t capacity);

/** The pixels that the mask stores, solid or not, counted from its origin. */
HMK_API hmk_rect hmk_mask_extent(const hmk_mask *mask);

/** The smallest rectangle round the solid pixels, counted from the origin; all zero if none. */
HMK_API hmk_rect hmk_mask_bounds(const hmk_mask *mask);

/** The number of solid pixels. */
HMK_API int64_t hmk_mask_count(const hmk_mask *mask);

/** Whether a pixel, counted from the origin, is solid. */
HMK_API bool hmk_mask_get(const hmk_mask *mask, hmk_vec pixel);

/** 64 pixels of a row at once: bit i is the pixel i to the right of `first`. */
HMK_API uint64_t hmk_mask_get_word(const hmk_mask *mask, hmk_vec first);

/** Whether two masks have the same extent and the same pixels. */
HMK_API bool hmk_mask_equal(const hmk_mask *a, const hmk_mask *b);

/** Puts the origin at `origin`, counted from the extent's lowest corner. */
HMK_API hmk_status hmk_mask_set_origin(hmk_mask *mask, hmk_vec origin);

HMK_END_DECLS

#endif
