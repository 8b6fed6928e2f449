/* The inside of a pose. It stores no pixels: they are sampled from its mask whenever a query needs
 * them. Coordinates here count from the pose's origin. */
#ifndef HMKI_POSE_H
#define HMKI_POSE_H

#include "core/kernels/kernel.h"
#include "core/pose/fitted_transform.h"

#include <hitmask/pose.h>

/* Its pixels are the samples of its mask within its bounds, and with `joins_thin` also the thin
 * lines. A crowd's poses do not fit in the cache, so it is small, and all that a test reads comes
 * first. */
struct hmk_pose {
    const hmk_mask *mask;
    pixel_map backwards;
    hmk_vec corner; /* of its bounds, which are often a few pixels loose */
    int16_t width, height;
    bool joins_thin;
    /* The rest of its transform; see transform_of_pose. */
    bool flip_x, flip_y;
    double degrees;
    hmk_vecf pivot, shift, scales;
    hmk_allocator allocator;
};

static inline mapped_mask mapped_mask_of(const hmk_pose *pose) {
    return (mapped_mask){pose->mask, &pose->backwards};
}

static inline wide_box bounds_of_pose(const hmk_pose *pose) {
    return box_of_rect((hmk_rect){pose->corner.x, pose->corner.y, pose->width, pose->height});
}

/* A transform that gives the same pixels as the one that the pose was set to. */
static inline hmk_transform transform_of_pose(const hmk_pose *pose) {
    return (hmk_transform){.flip_x = pose->flip_x,
                           .flip_y = pose->flip_y,
                           .keep_thin = pose->joins_thin,
                           .degrees = pose->degrees,
                           .pivot = pose->pivot,
                           .shift = pose->shift,
                           .stretch = pose->scales};
}

static inline void prefetch_pose(const hmk_pose *pose) {
    HMKI_PREFETCH(pose);
    HMKI_PREFETCH(&pose->joins_thin);
}

/* hmk_pose_set for a mask that is not NULL, which also gives the transformed mask's extent. */
hmk_status hmki_set_pose_fully(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *transform,
                               wide_box *extent);

/* Works out again what the pose does not keep of its transform. It is all zero if the mask has
 * since been given an origin that the transform cannot take. */
fitted_transform hmki_fit_of_pose(const hmk_pose *pose);

/* ORs the pose's pixels within `wanted` into a window that holds that box. */
void hmki_draw_pose(const hmk_pose *pose, wide_box wanted, const bit_window *window);

#endif
