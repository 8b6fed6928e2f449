/* The public calls on shapes. */
#include "core/shape/drawing.h"
#include "core/shape/shared_pixels.h"

hmk_shape hmk_rect_shape(int32_t x, int32_t y, int32_t w, int32_t h) {
    return (hmk_shape){.kind = HMK_SHAPE_RECT, .as.rect = {x, y, w, h}};
}

hmk_shape hmk_circle_shape(int32_t x, int32_t y, int32_t radius) {
    return (hmk_shape){.kind = HMK_SHAPE_CIRCLE, .as.circle = {{x, y}, radius}};
}

hmk_shape hmk_boxes_shape(const hmk_rect *rects, size_t count) {
    return (hmk_shape){.kind = HMK_SHAPE_BOXES, .as.boxes = {rects, count}};
}

hmk_shape hmk_mask_shape(const hmk_mask *mask) {
    return (hmk_shape){.kind = HMK_SHAPE_MASK, .as.mask = mask};
}

hmk_rect hmk_shape_bounds(hmk_shape shape) {
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    return rect_of_box(hmki_exact_bounds(&placed));
}

bool hmk_shape_overlaps(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at) {
    if (is_sprite(&a) && is_sprite(&b)) {
        return sprites_meet(&a, &b, vec_minus(widen(b_at), widen(a_at)));
    }
    const placed_shape first = place_shape(a, widen(a_at));
    const placed_shape second = place_shape(b, widen(b_at));
    return hmki_shapes_meet(&first, &second);
}

int64_t hmk_shape_overlap_count(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at) {
    const placed_shape first = place_shape(a, widen(a_at));
    const placed_shape second = place_shape(b, widen(b_at));
    return hmki_shared_count(&first, &second);
}
