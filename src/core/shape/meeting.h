/* Whether two shapes meet, for every pair of kinds. */
#ifndef HMKI_MEETING_H
#define HMKI_MEETING_H

#include "core/shape/placed.h"

/* Whether a shape, which must not be empty, meets one piece. */
bool hmki_meets_piece(const placed_shape *shape, shape_piece piece);

/* In these two, the offset is from A's position to B's. */
bool hmki_mask_meets_pose(const hmk_mask *a, const hmk_pose *b, wide_vec offset);
bool hmki_poses_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset);

/* Whether a shape is a mask or a pose, and not NULL. */
static inline bool is_sprite(const hmk_shape *shape) {
    return (shape->kind == HMK_SHAPE_MASK && shape->as.mask) ||
           (shape->kind == HMK_SHAPE_POSE && shape->as.pose);
}

/* For two shapes that pass is_sprite. They are not placed first, which would cost as much as the
 * test itself. */
HMKI_INLINE bool sprites_meet(const hmk_shape *a, const hmk_shape *b, wide_vec offset) {
    if (a->kind == HMK_SHAPE_POSE && b->kind == HMK_SHAPE_POSE) {
        return hmki_poses_meet(a->as.pose, b->as.pose, offset);
    }
    if (a->kind == HMK_SHAPE_POSE) {
        return hmki_mask_meets_pose(b->as.mask, a->as.pose, (wide_vec){-offset.x, -offset.y});
    }
    if (b->kind == HMK_SHAPE_POSE) {
        return hmki_mask_meets_pose(a->as.mask, b->as.pose, offset);
    }
    return masks_overlap(a->as.mask, b->as.mask,
                         vec_plus(offset, vec_minus(corner_of(b->as.mask), corner_of(a->as.mask))));
}

bool hmki_shapes_meet(const placed_shape *a, const placed_shape *b);

/* For loops that try many moves of B. Masks go straight to the kernel. */
HMKI_INLINE bool meets_when_moved(const placed_shape *a, const placed_shape *b, wide_vec move) {
    if (a->mask && b->mask) {
        return masks_overlap(a->mask, b->mask, vec_plus(placed_offset(a, b), move));
    }
    const placed_shape moved = shape_moved(b, move);
    return hmki_shapes_meet(a, &moved);
}

#endif
