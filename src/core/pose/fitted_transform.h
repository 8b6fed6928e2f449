/* A transform fitted to one mask: its maps, and the extent of the result. */
#ifndef HMKI_FITTED_TRANSFORM_H
#define HMKI_FITTED_TRANSFORM_H

#include "core/pose/fixed_transform.h"

/* A transform, worked out for one mask. Old pixels are the mask's, and count from the lowest corner
 * of its extent. New pixels are the result's, and count from the origin. */
typedef struct {
    pixel_map backwards; /* from a new pixel's centre to the old pixel under it */
    pixel_map forwards;  /* from an old pixel's centre; exact to the last bit only for thin lines */
    wide_box extent;     /* of the new pixels */
} fitted_transform;

/* The extent must be one that a mask can have. A failure leaves `out` as it was. */
hmk_status hmki_fit_transform(const hmk_transform *transform, hmk_rect extent,
                              fitted_transform *out);

/* The same for a transform that is already in fixed point. */
hmk_status hmki_fit_fixed(const fixed_transform *t, hmk_rect extent, fitted_transform *out);

#endif
