/* Shapes: rectangles, circles, box sets, masks and poses, each against any other. */
#ifndef HITMASK_SHAPE_H
#define HITMASK_SHAPE_H

#include <hitmask/mask.h>

HMK_BEGIN_DECLS

/** A circle whose centre is a pixel corner. A pixel belongs to it when the pixel's centre is
 *  strictly inside. It is empty unless the radius is positive. */
typedef struct {
    hmk_vec center;
    int32_t radius;
} hmk_circle;

/** Rectangles that move together. They may overlap; a pixel still counts once. */
typedef struct {
    const hmk_rect *rects;
    size_t count;
} hmk_boxes;

/** A mask seen through a transform; see <hitmask/pose.h>. Wherever shapes are compared it counts
 *  as a mask. Threads can share a pose while none of them sets it or changes its mask. */
typedef struct hmk_pose hmk_pose;

/** Which member of a shape is in use. */
typedef enum {
    HMK_SHAPE_RECT = 0,
    HMK_SHAPE_CIRCLE = 1,
    HMK_SHAPE_BOXES = 2,
    HMK_SHAPE_MASK = 3,
    HMK_SHAPE_POSE = 4
} hmk_shape_kind;

/** A plain value, in coordinates that count from its owner's position. It borrows its mask, pose
 *  or boxes. An empty shape, such as all zero or a NULL mask, collides with nothing. */
typedef struct {
    hmk_shape_kind kind;
    union {
        hmk_rect rect;
        hmk_circle circle;
        hmk_boxes boxes;
        const hmk_mask *mask;
        const hmk_pose *pose;
    } as;
} hmk_shape;

/** A rectangle as a shape. */
HMK_API hmk_shape hmk_rect_shape(int32_t x, int32_t y, int32_t w, int32_t h);

/** A circle round (x, y) as a shape. */
HMK_API hmk_shape hmk_circle_shape(int32_t x, int32_t y, int32_t radius);

/** A box set as a shape, which borrows `rects`. */
HMK_API hmk_shape hmk_boxes_shape(const hmk_rect *rects, size_t count);

/** A mask as a shape, which borrows it. */
HMK_API hmk_shape hmk_mask_shape(const hmk_mask *mask);

/** The smallest rectangle round a shape; all zero if it is empty. */
HMK_API hmk_rect hmk_shape_bounds(hmk_shape shape);

/** Whether two shapes collide; touching is not colliding. Against a mask, pixels decide. Other
 *  pairs are tested analytically, so circles can collide by a sliver that holds no pixel. */
HMK_API bool hmk_shape_overlaps(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at);

/** How many pixels two shapes share. -1 means too many to count: neither is a mask, and their
 *  bounds share more than a mask can hold. */
HMK_API int64_t hmk_shape_overlap_count(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at);

/** A shape's pixels as a new mask with the same origin. A shape has no top or bottom, so of the
 *  options only the allocator applies. An empty shape gives one empty pixel. */
HMK_API hmk_status hmk_mask_from_shape(hmk_shape shape, const hmk_mask_options *options,
                                       hmk_mask **out);

HMK_END_DECLS

#endif
