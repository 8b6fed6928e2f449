#include "core/shape/drawing.h"

/* Sets the same columns, which lie within the window, in `rows` rows from y up. */
HMKI_INLINE void draw_rows(const bit_window *window, wide_range columns, int64_t y, int64_t rows) {
    const int64_t first = columns.first - window->area.x0;
    const int64_t end = columns.end - window->area.x0;
    for (int64_t x = first & ~63; x < end; x += 64) {
        const uint64_t bits = bits_between(first - x, end - x);
        uint64_t *words = window_word(window, window->area.x0 + x, y);
        for (ptrdiff_t row = 0; row < rows; row++) {
            words[row] |= bits;
        }
    }
}

void hmki_draw_piece(shape_piece piece, const bit_window *window) {
    const wide_box part = box_shared(piece_bounds(piece), window->area);
    if (box_is_empty(part)) {
        return;
    }
    if (piece.radius == 0) {
        draw_rows(window, (wide_range){part.x0, part.x1}, part.y0, part.y1 - part.y0);
        return;
    }
    for (int64_t y = part.y0; y < part.y1; y++) {
        const wide_range span = piece_row(piece, y);
        draw_rows(window, (wide_range){max64(span.first, part.x0), min64(span.end, part.x1)}, y, 1);
    }
}

/* The window's area counts from the boxes' origin. */
static void draw_boxes(hmk_boxes boxes, bit_window window) {
    FOR_BOXES_IN (i, boxes, window.area) {
        const wide_box part = box_shared(box_of_rect(boxes.rects[i]), window.area);
        draw_rows(&window, (wide_range){part.x0, part.x1}, part.y0, part.y1 - part.y0);
    }
}

/* The window's area is in the mask's local coordinates. */
static void draw_mask(const hmk_mask *mask, bit_window window) {
    const wide_box part = box_shared(box_of_rect(mask->bounds), window.area);
    const ptrdiff_t rows = (ptrdiff_t)(part.y1 - part.y0);
    for (int64_t x = part.x0 - ((part.x0 - window.area.x0) & 63); x < part.x1; x += 64) {
        const shifted_rows from = rows_from(mask, (int32_t)max64(x, 0), (int32_t)part.y0);
        const int64_t before_mask = max64(-x, 0);
        const uint64_t inside = bits_between(0, part.x1 - x);
        uint64_t *words = window_word(&window, x, part.y0);
        for (ptrdiff_t row = 0; row < rows; row++) {
            words[row] |= shifted_row(from, row) << before_mask & inside;
        }
    }
}

void hmki_draw_shape(const placed_shape *shape, const bit_window *window) {
    if (!boxes_meet(shape->bounds, window->area)) {
        return;
    }
    const bit_window from_origin = window_from(window, shape->at);
    if (shape->mask) {
        draw_mask(shape->mask, window_from(&from_origin, corner_of(shape->mask)));
    } else if (is_pose(shape)) {
        const wide_box wanted = box_shared(shape->bounds, window->area);
        hmki_draw_pose(shape->shape.as.pose, box_counted_from(wanted, shape->at), &from_origin);
    } else if (shape->shape.kind == HMK_SHAPE_BOXES) {
        draw_boxes(shape->shape.as.boxes, from_origin);
    } else {
        hmki_draw_piece(hmki_piece(shape, 0), window);
    }
}

wide_box hmki_window_bounds(const bit_window *window) {
    const wide_box area = window->area;
    wide_box bounds = {0, 0, 0, 0};
    for (int64_t x = area.x0; x < area.x1; x += 64) {
        const uint64_t *words = window_word(window, x, area.y0);
        ptrdiff_t first = 0;
        ptrdiff_t end = (ptrdiff_t)(area.y1 - area.y0);
        uint64_t columns = 0;
        for (ptrdiff_t row = 0; row < end; row++) {
            columns |= words[row];
        }
        if (columns == 0) {
            continue;
        }
        while (words[first] == 0) {
            first++;
        }
        while (words[end - 1] == 0) {
            end--;
        }
        bounds = box_joined(bounds, (wide_box){x + lowest_bit(columns), area.y0 + first,
                                               x + highest_bit(columns) + 1, area.y0 + end});
    }
    return bounds;
}

/* Moves a thin box inwards by `step` until it holds some of the shape's pixels, and returns their
 * bounds. */
static wide_box outermost_pixels(const placed_shape *shape, wide_box edge, wide_vec step) {
    uint64_t words[WINDOW_WORDS];
    wide_box found = {0, 0, 0, 0};
    for (; box_is_empty(found) && boxes_meet(edge, shape->bounds); edge = box_moved(edge, step)) {
        const window_cover cover = cover_with_windows(edge, false);
        FOR_WINDOWS(area, cover) {
            const bit_window window = drawn_shape(shape, area, words);
            found = box_joined(found, hmki_window_bounds(&window));
        }
    }
    return found;
}

wide_box hmki_exact_bounds(const placed_shape *shape) {
    if (!is_pose(shape) || box_is_empty(shape->bounds)) {
        return shape->bounds;
    }
    const wide_box all = shape->bounds;
    const wide_box left = outermost_pixels(
        shape, (wide_box){all.x0, all.y0, all.x0 + TILE_SIDE, all.y1}, (wide_vec){TILE_SIDE, 0});
    const wide_box right = outermost_pixels(
        shape, (wide_box){all.x1 - TILE_SIDE, all.y0, all.x1, all.y1}, (wide_vec){-TILE_SIDE, 0});
    const wide_box bottom = outermost_pixels(
        shape, (wide_box){all.x0, all.y0, all.x1, all.y0 + TILE_SIDE}, (wide_vec){0, TILE_SIDE});
    const wide_box top = outermost_pixels(
        shape, (wide_box){all.x0, all.y1 - TILE_SIDE, all.x1, all.y1}, (wide_vec){0, -TILE_SIDE});
    return (wide_box){left.x0, bottom.y0, right.x1, top.y1};
}
