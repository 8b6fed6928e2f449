/* A transform in fixed point, so that every machine picks the same pixels. */
#ifndef HMKI_FIXED_TRANSFORM_H
#define HMKI_FIXED_TRANSFORM_H

#include "core/bits/mapped_mask.h"

#include <hitmask/transform.h>

/* A transform, worked out for one mask. Old pixels are the mask's, and count from the lowest corner
 * of its extent. New pixels are the result's, and count from the origin. */
typedef struct {
    pixel_map backwards; /* from a new pixel's centre to the old pixel under it */
    bool joins_thin;     /* `keep_thin` is set, and this transform could break a thin line */
    pixel_map
        forwards;    /* from an old pixel's centre; exact to the last bit only with `joins_thin` */
    wide_box extent; /* of the new pixels */
} fitted_transform;

static inline double one_if_zero(double factor) {
    return factor == 0 ? 1 : factor;
}

/* The whole factors along the mask's own x and y. */
static inline hmk_vecf scales_of(const hmk_transform *transform) {
    const double both = one_if_zero(transform->scale);
    return (hmk_vecf){both * one_if_zero(transform->stretch.x),
                      both * one_if_zero(transform->stretch.y)};
}

/* The extent must be one that a mask can have. A failure leaves `out` as it was. */
hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out);

#endif
