/* Making and releasing shapes of each kind. */
#include "glue.h"

#include <stdlib.h>
#include <string.h>

const hmk_mask_options y_down = {.y_down = true};
hmk_transform staged_transform;

static void release_parts(const js_shape *self) {
    hmk_mask_destroy(self->mask);
    hmk_pose_destroy(self->pose);
    free(self->rects);
}

static intptr_t adopt(js_shape made) {
    js_shape *self = malloc(sizeof *self);
    if (!self) {
        release_parts(&made);
        return -HMK_ERROR_MEMORY;
    }
    *self = made;
    return (intptr_t)self;
}

intptr_t adopt_mask(hmk_status status, hmk_mask **made) {
    return status == HMK_OK ? adopt((js_shape){hmk_mask_shape(*made), .mask = *made})
                            : -(intptr_t)status;
}

EXPORT void shape_free(js_shape *self) {
    release_parts(self);
    free(self);
}

EXPORT void shape_bounds(const js_shape *self) {
    give_rect(hmk_shape_bounds(self->shape));
}

/* Rectangles and circles are not allocated. No call takes more than two, so two slots alternate. */
static const js_shape *stage_shape(hmk_shape shape) {
    static js_shape places[2];
    static size_t next;
    next = 1 - next;
    places[next].shape = shape;
    return &places[next];
}

EXPORT const js_shape *stage_rect(int32_t x, int32_t y, int32_t width, int32_t height) {
    return stage_shape(hmk_rect_shape(x, y, width, height));
}

EXPORT const js_shape *stage_circle(int32_t x, int32_t y, int32_t radius) {
    return stage_shape(hmk_circle_shape(x, y, radius));
}

EXPORT intptr_t boxes_new(const hmk_rect *rects, size_t count) {
    hmk_rect *copy = calloc(count + 1, sizeof *copy);
    if (!copy) {
        return -HMK_ERROR_MEMORY;
    }
    memcpy(copy, rects, count * sizeof *copy);
    return adopt((js_shape){hmk_boxes_shape(copy, count), .rects = copy});
}

EXPORT void stage_transform(double degrees, double scale_x, double scale_y, bool flip_x,
                            bool flip_y, double pivot_x, double pivot_y, double shift_x,
                            double shift_y, bool keep_thin) {
    staged_transform = (hmk_transform){.degrees = degrees,
                                       .stretch = {scale_x, scale_y},
                                       .flip_x = flip_x,
                                       .flip_y = flip_y,
                                       .pivot = {pivot_x, pivot_y},
                                       .shift = {shift_x, shift_y},
                                       .keep_thin = keep_thin};
}

EXPORT intptr_t pose_new(void) {
    hmk_pose *pose = NULL;
    const hmk_status status = hmk_pose_create(NULL, NULL, &pose);
    return status == HMK_OK ? adopt((js_shape){hmk_pose_shape(pose), .pose = pose})
                            : -(intptr_t)status;
}

EXPORT hmk_status pose_set(js_shape *self, const js_shape *mask) {
    return hmk_pose_set(self->pose, mask ? mask->mask : NULL, &staged_transform);
}
