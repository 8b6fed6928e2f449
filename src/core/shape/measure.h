/* An overlap of any two shapes, summed for a contact. */
#ifndef HMKI_MEASURE_H
#define HMKI_MEASURE_H

#include "core/shape/placed.h"

/* For shapes that are not both masks. */
overlap_sums hmki_measure_shapes(const placed_shape *a, const placed_shape *b);

/* The shapes must meet. The bounds are in the world, and the sum counts from the lowest corner of
 * what the shapes' bounds share. With too many pixels to go through, the count is -1; with too many
 * under any probe, the fall is zero. */
HMKI_INLINE overlap_sums measure_overlap(const placed_shape *a, const placed_shape *b) {
    if (!a->mask || !b->mask) {
        return hmki_measure_shapes(a, b);
    }
    const wide_box box = box_shared(a->bounds, b->bounds);
    const wide_vec corner = placed_corner(b);
    const wide_vec offset = placed_offset(a, b);
    overlap_sums sums = {0};
    current_kernel()->measure_masks(a->mask, b->mask,
                                    (hmk_vec){(int32_t)offset.x, (int32_t)offset.y}, &sums);
    const wide_vec sum = {sums.sum.x + sums.count * (corner.x - box.x0),
                          sums.sum.y + sums.count * (corner.y - box.y0)};
    return (overlap_sums){sums.count, sum, sums.fall, box_moved(sums.bounds, corner)};
}

#endif
