/* The inside of a pose. It stores no pixels: they are sampled from its mask whenever a query needs
 * them. Coordinates here count from the pose's origin. */
#ifndef HMKI_POSE_H
#define HMKI_POSE_H

#include "core/kernels/kernel.h"
#include "core/pose/fixed_transform.h"

#include <hitmask/pose.h>

/* Its pixels are the samples of its mask within `bounds`, and with `joins_thin` also the thin
 * lines. */
struct hmk_pose {
    const hmk_mask *mask;
    wide_box bounds; /* within the transformed extent, and often a few pixels loose */
    fitted_transform fit;
    hmk_transform transform; /* as it was given, for a turn to start from */
    hmk_allocator allocator;
};

static inline mapped_mask mapped_mask_of(const hmk_pose *pose) {
    return (mapped_mask){pose->mask, &pose->fit.backwards};
}

/* Whether the samples of B, placed at `offset`, meet A, whose pixels lie within `bounds`. If A has
 * no map, it is a plain mask. Thin lines are left for the caller to test. */
HMKI_INLINE bool samples_meet(mapped_mask a, wide_box bounds, const hmk_pose *b, wide_vec offset) {
    const wide_box box = box_shared(bounds, box_moved(b->bounds, offset));
    if (box_is_empty(box)) {
        return false;
    }
    const mapped_pair pair = {a,
                              mapped_mask_of(b),
                              {(int32_t)box.x0, (int32_t)box.y0},
                              {(int32_t)(box.x0 - offset.x), (int32_t)(box.y0 - offset.y)},
                              {(int32_t)(box.x1 - box.x0), (int32_t)(box.y1 - box.y0)}};
    if (a.map && is_coarse(&a)) {
        return hmki_portable_kernel.mapped_meet(&pair);
    }
    return kernel_for_mapped(&pair.b)->mapped_meet(&pair);
}

/* ORs the pose's pixels within `wanted` into a window that holds that box. */
void hmki_draw_pose(const hmk_pose *pose, wide_box wanted, const bit_window *window);

#endif
