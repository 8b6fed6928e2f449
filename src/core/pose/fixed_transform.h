/* A transform in fixed point, so that every machine picks the same pixels. */
#ifndef HMKI_FIXED_TRANSFORM_H
#define HMKI_FIXED_TRANSFORM_H

#include "core/bits/mapped_mask.h"

#include <hitmask/transform.h>

/* How a transform maps the pixels of one mask. New pixels count from the origin, and old ones from
 * the lowest corner of the mask's extent. */
typedef struct {
    pixel_map backwards; /* from a pixel's centre to the pixel under it */
    bool joins_thin;
    pixel_map forwards; /* likewise; without `joins_thin` its last bit may be out */
    wide_box extent;    /* of the new pixels */
} fitted_transform;

/* The extent must be one that a mask can have. A failure leaves `out` as it was. */
hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out);

#endif
