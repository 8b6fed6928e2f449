/* Poses: masks that turn and stretch, with no new mask made. */
#ifndef HITMASK_POSE_H
#define HITMASK_POSE_H

#include <hitmask/shape.h>
#include <hitmask/transform.h>

HMK_BEGIN_DECLS

/** A pose of `mask`, which it borrows. It takes about 150 bytes from the mask's allocator.
 *  A NULL transform changes nothing, and a pose of a NULL mask is empty. It fails where
 *  hmk_mask_transform would, with that status. */
HMK_API hmk_status hmk_pose_create(const hmk_mask *mask, const hmk_transform *transform,
                                   hmk_pose **out);

/** Gives a pose another mask or transform, in constant time and with no allocation. Call it again
 *  after editing the mask or moving its origin; until then the pose's answers are not reliable.
 *  Afterwards, call hmk_world_set_shape for each body that has the pose. */
HMK_API hmk_status hmk_pose_set(hmk_pose *pose, const hmk_mask *mask,
                                const hmk_transform *transform);

/** Releases a pose, before or after its mask. NULL is allowed. */
HMK_API void hmk_pose_destroy(hmk_pose *pose);

/** A pose as a shape, which borrows it. The shape answers exactly as the mask from
 *  hmk_mask_transform would. */
HMK_API hmk_shape hmk_pose_shape(const hmk_pose *pose);

HMK_END_DECLS

#endif
