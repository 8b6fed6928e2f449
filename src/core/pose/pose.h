/* The inside of a pose. Coordinates here count from its origin. */
#ifndef HMKI_POSE_H
#define HMKI_POSE_H

#include "core/kernels/kernel.h"

#include <hitmask/pose.h>

/* Its pixels are those of the view within `bounds`, and with `joins_thin` those of the thin lines.
 */
struct hmk_pose {
    mask_view view;
    wide_box bounds; /* within the transformed extent, and often a pixel or two loose */
    bool joins_thin;
    pixel_map forwards;
    wide_box extent;
    hmk_allocator allocator;
};

/* ORs the pose's pixels into a window. */
void hmki_draw_pose(const hmk_pose *pose, const bit_window *window);

#endif
