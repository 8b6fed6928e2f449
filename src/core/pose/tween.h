/* The transforms between two others, in steps so small that no pixel of a mask is skipped. */
#ifndef HMKI_TWEEN_H
#define HMKI_TWEEN_H

#include "core/pose/pose.h"

typedef struct {
    hmk_transform from, to; /* with all their scale in `stretch`, and at most half a turn apart */
    hmk_transform last;     /* as it was given */
    int64_t reach;          /* no pixel travels farther than this */
    int64_t steps;          /* at least 1 */
} pose_tween;

/* Plans the way from a pose's transform to another, which may be NULL. It fails if the pose could
 * not be set to each step. */
hmk_status hmki_plan_tween(const hmk_pose *pose, const hmk_transform *to, pose_tween *out);

/* `step` is from 1 to `steps`. */
hmk_transform hmki_tween_step(const pose_tween *tween, int64_t step);

/* How far the part of a pose that was at `pixel` has moved, with MAP_BITS of fraction. The pixel
 * counts from the pose's origin. */
static inline wide_vec travel_of_pixel(const fitted_transform *before,
                                       const fitted_transform *after, wide_vec pixel) {
    const wide_vec in_mask = pixel_under(map_pixel(&before->backwards, pixel));
    return vec_minus(map_pixel(&after->forwards, in_mask), map_pixel(&before->forwards, in_mask));
}

#endif
