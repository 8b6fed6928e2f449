/* New masks from old: grown, cropped, flipped, scaled or turned about the same origin. */
#ifndef HITMASK_TRANSFORM_H
#define HITMASK_TRANSFORM_H

#include <hitmask/mask.h>

HMK_BEGIN_DECLS

/** Flip, then scale, then turn, all about the pivot; then shift. All zero changes nothing. Flips
 *  and quarter turns are exact. Pivot and shift are rounded to 1/256 of a pixel, and lie within
 *  HMK_MAX_ORIGIN of the origin. */
typedef struct {
    bool flip_x;    /* swap left and right */
    bool flip_y;    /* swap top and bottom */
    bool keep_thin; /* keep lines that sampling would break; edges get a little fuller */
    double scale;   /* from 1/1024 to HMK_MAX_SIDE; 0 means 1 */
    double degrees; /* positive turns +x towards +y */
    hmk_vecf pivot; /* counted from the origin */
    hmk_vecf shift;
    /* Multiplies `scale` along the mask's own x and y; 0 means 1. Each product keeps to the limits
     * of `scale`. */
    hmk_vecf stretch;
    uint64_t reserved[2]; /* leave zero */
} hmk_transform;

/** Adds every pixel within Euclidean distance `distance` of a solid one, and widens the extent to
 *  match. A negative distance removes every pixel that near to an empty one, and keeps the extent.
 *  Its cost follows the result's area, whatever the distance. */
HMK_API hmk_status hmk_mask_grow(const hmk_mask *mask, int32_t distance, hmk_mask **out);

/** The same pixels in another extent, smaller or larger. Pass hmk_mask_bounds to trim. */
HMK_API hmk_status hmk_mask_crop(const hmk_mask *mask, hmk_rect extent, hmk_mask **out);

/** Transforms a mask. Each new pixel takes the old pixel under its centre. */
HMK_API hmk_status hmk_mask_transform(const hmk_mask *mask, const hmk_transform *transform,
                                      hmk_mask **out);

/** The extent that hmk_mask_transform gives a mask of this extent, without the work. */
HMK_API hmk_status hmk_transform_extent(const hmk_transform *transform, hmk_rect extent,
                                        hmk_rect *out);

/** The old pixel under each of `count` new ones, from `first` rightwards. Art sampled through
 *  this agrees with the transformed mask. */
HMK_API hmk_status hmk_transform_sources(const hmk_transform *transform, hmk_vec first,
                                         size_t count, hmk_vec *sources);

HMK_END_DECLS

#endif
