/* The pixels that two shapes share: how many, where, and which comes first. */
#ifndef HMKI_SHARED_PIXELS_H
#define HMKI_SHARED_PIXELS_H

#include "core/shape/placed.h"

/* What two shapes share. The sums count from the corner `base`. */
typedef struct {
    int64_t count;
    wide_box bounds;
    wide_vec base, sum;
} shared_pixels;

/* As hmk_shape_overlap_count. */
int64_t hmki_shared_count(const placed_shape *a, const placed_shape *b);

/* The count is -1 if there are too many to go through. */
shared_pixels hmki_shared_pixels(const placed_shape *a, const placed_shape *b);

/* The lowest, then leftmost shared pixel of shapes that meet. Where they share only a sliver, or
 * too much to search, it is a pixel at the contact. */
wide_vec hmki_first_shared_pixel(const placed_shape *a, const placed_shape *b);

#endif
