/* Whether shapes meet, and their pixels row by row. */
#include "core/shape/placed.h"

#include <string.h>

static wide_box piece_bounds(shape_piece piece) {
    return (wide_box){piece.core.x0 - piece.radius, piece.core.y0 - piece.radius,
                      piece.core.x1 + piece.radius, piece.core.y1 + piece.radius};
}

shape_piece hmki_piece(const placed_shape *shape, size_t index) {
    const hmk_shape *value = &shape->shape;
    if (value->kind == HMK_SHAPE_CIRCLE) {
        const wide_vec centre = vec_plus(shape->at, widen(value->as.circle.center));
        return (shape_piece){{centre.x, centre.y, centre.x, centre.y},
                             max32(value->as.circle.radius, 0)};
    }
    const hmk_rect rect =
        value->kind == HMK_SHAPE_BOXES ? value->as.boxes.rects[index] : value->as.rect;
    return (shape_piece){box_moved(box_of_rect(rect), shape->at), 0};
}

wide_box hmki_bounds_of_pieces(hmk_shape shape, wide_vec at) {
    const placed_shape placed = {.shape = shape, .at = at};
    wide_box bounds = {0, 0, 0, 0};
    if (shape.kind == HMK_SHAPE_RECT || shape.kind == HMK_SHAPE_CIRCLE ||
        (shape.kind == HMK_SHAPE_BOXES && shape.as.boxes.rects)) {
        for (size_t i = 0; i < piece_count(&placed); i++) {
            bounds = box_joined(bounds, piece_bounds(hmki_piece(&placed, i)));
        }
    }
    return bounds;
}

/* In half pixels, where a pixel's centre is a whole number. Even (2 * INT32_MAX)^2 fits. */
wide_span hmki_piece_row(shape_piece piece, int64_t y) {
    const wide_box core = piece.core;
    if (y < core.y0 - piece.radius || y >= core.y1 + piece.radius) {
        return (wide_span){0, 0};
    }
    if (piece.radius == 0) {
        return (wide_span){core.x0, core.x1};
    }
    const uint64_t rise = (uint64_t)max64(max64(2 * (core.y0 - y) - 1, 2 * (y - core.y1) + 1), 0);
    const uint64_t diameter = 2 * (uint64_t)piece.radius;
    const int64_t reach =
        (int64_t)(hmki_square_root(diameter * diameter - rise * rise - 1) + 1) / 2;
    return (wide_span){core.x0 - reach, core.x1 + reach};
}

bool hmki_pieces_meet(shape_piece a, shape_piece b) {
    if (!boxes_meet(piece_bounds(a), piece_bounds(b))) {
        return false;
    }
    const wide_box between = box_shared(a.core, b.core);
    const uint64_t x = (uint64_t)max64(between.x0 - between.x1, 0);
    const uint64_t y = (uint64_t)max64(between.y0 - between.y1, 0);
    const uint64_t reach = (uint64_t)(a.radius + b.radius);
    return reach == 0 || x * x < reach * reach - y * y;
}

static bool mask_row_meets(const hmk_mask *mask, int32_t y, wide_span columns) {
    const row_span span = span_of_row(mask, y);
    const row_span run = run_of_row(mask, y);
    const int32_t first = (int32_t)clamp64(columns.first, span.first, span.end);
    const int32_t end = (int32_t)clamp64(columns.end, span.first, span.end);
    return first < end && (max32(first, run.first) < min32(end, run.end) ||
                           find_pixel(mask, y, first, end, true) < end);
}

static bool mask_meets_piece(const placed_shape *shape, shape_piece piece) {
    const wide_vec to_local = vec_minus((wide_vec){0, 0}, placed_corner(shape));
    const wide_box shared = box_moved(box_shared(shape->bounds, piece_bounds(piece)), to_local);
    piece.core = box_moved(piece.core, to_local);
    for (int64_t y = shared.y0; y < shared.y1; y++) {
        if (mask_row_meets(shape->mask, (int32_t)y, hmki_piece_row(piece, y))) {
            return true;
        }
    }
    return false;
}

bool hmki_meets_piece(const placed_shape *shape, shape_piece piece) {
    if (!boxes_meet(shape->bounds, piece_bounds(piece))) {
        return false;
    }
    if (shape->mask) {
        return mask_meets_piece(shape, piece);
    }
    for (size_t i = 0; i < piece_count(shape); i++) {
        if (hmki_pieces_meet(hmki_piece(shape, i), piece)) {
            return true;
        }
    }
    return false;
}

bool hmki_shapes_meet(const placed_shape *a, const placed_shape *b) {
    if (!boxes_meet(a->bounds, b->bounds)) {
        return false;
    }
    if (a->mask && b->mask) {
        return masks_overlap(a->mask, b->mask, placed_offset(a, b));
    }
    const placed_shape *pieces = b->mask ? a : b;
    for (size_t i = 0; i < piece_count(pieces); i++) {
        if (hmki_meets_piece(b->mask ? b : a, hmki_piece(pieces, i))) {
            return true;
        }
    }
    return false;
}

void hmki_shape_row(const placed_shape *shape, wide_vec first, int32_t count, uint64_t *words) {
    if (shape->mask) {
        const wide_vec local = vec_minus(first, placed_corner(shape));
        for (int64_t i = 0; i < count; i++) {
            words[i] = pixels_from(shape->mask, local.x + i * 64, local.y);
        }
        return;
    }
    memset(words, 0, (size_t)count * sizeof *words);
    for (size_t piece = 0; !box_is_empty(shape->bounds) && piece < piece_count(shape); piece++) {
        const wide_span span = hmki_piece_row(hmki_piece(shape, piece), first.y);
        const int64_t from = span.first - first.x;
        const int64_t to = span.end - first.x;
        for (int64_t i = max64(from, 0) / 64; i < count && i * 64 < to; i++) {
            words[i] |= bits_between(from - i * 64, to - i * 64);
        }
    }
}
