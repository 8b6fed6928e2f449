/* Rectangles, circles and box sets as pieces. */
#include "core/shape/placed.h"

HMKI_INLINE shape_piece piece_of(const hmk_shape *value, wide_vec at, size_t index) {
    if (value->kind == HMK_SHAPE_CIRCLE) {
        const wide_vec centre = vec_plus(at, widen(value->as.circle.center));
        return (shape_piece){{centre.x, centre.y, centre.x, centre.y},
                             max32(value->as.circle.radius, 0)};
    }
    const hmk_rect rect =
        value->kind == HMK_SHAPE_BOXES ? value->as.boxes.rects[index] : value->as.rect;
    return (shape_piece){box_moved(box_of_rect(rect), at), 0};
}

shape_piece hmki_piece(const placed_shape *shape, size_t index) {
    return piece_of(&shape->shape, shape->at, index);
}

static wide_box bounds_of_boxes(hmk_boxes boxes) {
    wide_box bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (size_t i = 0; boxes.rects && i < boxes.count; i++) {
        const wide_box box = box_of_rect(boxes.rects[i]);
        if (boxes.rects[i].w > 0 && boxes.rects[i].h > 0) {
            bounds = (wide_box){min64(bounds.x0, box.x0), min64(bounds.y0, box.y0),
                                max64(bounds.x1, box.x1), max64(bounds.y1, box.y1)};
        }
    }
    return bounds;
}

wide_box hmki_bounds_of_pieces(const hmk_shape *shape, wide_vec at) {
    wide_box bounds = {0, 0, 0, 0};
    if (shape->kind == HMK_SHAPE_BOXES) {
        bounds = box_moved(bounds_of_boxes(shape->as.boxes), at);
    } else if (shape->kind == HMK_SHAPE_RECT || shape->kind == HMK_SHAPE_CIRCLE) {
        bounds = piece_bounds(piece_of(shape, at, 0));
    }
    return box_is_empty(bounds) ? (wide_box){0, 0, 0, 0} : bounds;
}

/* In half pixels, where a pixel's centre is a whole number. Even (2 * INT32_MAX)^2 fits. */
int64_t hmki_reach_of_row(int64_t radius, int64_t rows_out) {
    const uint64_t rise = 2 * (uint64_t)rows_out + 1;
    const uint64_t diameter = 2 * (uint64_t)radius;
    return (int64_t)(hmki_square_root(diameter * diameter - rise * rise - 1) + 1) / 2;
}

/* Two rounded boxes meet if the gap between their boxes is less than the sum of their radii. The
 * squares are compared by subtracting, since adding them could overflow. */
bool hmki_pieces_meet(shape_piece a, shape_piece b) {
    if (!boxes_meet(piece_bounds(a), piece_bounds(b))) {
        return false;
    }
    const wide_box between = box_shared(a.box, b.box);
    const uint64_t x = (uint64_t)max64(between.x0 - between.x1, 0);
    const uint64_t y = (uint64_t)max64(between.y0 - between.y1, 0);
    const uint64_t reach = (uint64_t)(a.radius + b.radius);
    return reach == 0 || x * x < reach * reach - y * y;
}
