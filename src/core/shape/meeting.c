#include "core/shape/meeting.h"

#include "core/pose/pose_meeting.h"
#include "core/shape/drawing.h"

/* Whether a row has a solid pixel in these local columns. The row ends mostly settle it. */
static bool mask_row_meets(const hmk_mask *mask, int32_t y, wide_range columns) {
    const row_range span = span_of_row(mask, y);
    const row_range run = run_of_row(mask, y);
    const int32_t first = (int32_t)clamp64(columns.first, span.first, span.end);
    const int32_t end = (int32_t)clamp64(columns.end, span.first, span.end);
    return first < end && (max32(first, run.first) < min32(end, run.end) ||
                           find_pixel(mask, y, first, end, true) < end);
}

/* For a local box within the mask, at most 64 pixels wide. ORing all its rows is quicker than
 * branching on each. */
static bool mask_meets_small_box(const hmk_mask *mask, wide_box box) {
    HMKI_ASSERT(box.x1 - box.x0 <= 64);
    const shifted_rows rows = rows_from(mask, (int32_t)box.x0, (int32_t)box.y0);
    uint64_t columns = 0;
    for (ptrdiff_t row = 0; row < box.y1 - box.y0; row++) {
        columns |= shifted_row(rows, row);
    }
    return (columns & bits_between(0, box.x1 - box.x0)) != 0;
}

static bool mask_meets_piece(const placed_shape *shape, shape_piece piece) {
    const wide_vec to_local = vec_minus((wide_vec){0, 0}, placed_corner(shape));
    const wide_box shared = box_moved(box_shared(shape->bounds, piece_bounds(piece)), to_local);
    if (shared.x1 - shared.x0 <= 64 && shared.y1 - shared.y0 <= 64) {
        const bool box_meets = mask_meets_small_box(shape->mask, shared);
        if (!box_meets || piece.radius == 0) {
            return box_meets;
        }
    }
    piece.box = box_moved(piece.box, to_local);
    for (int64_t y = shared.y0; y < shared.y1; y++) {
        if (mask_row_meets(shape->mask, (int32_t)y, piece_row(piece, y))) {
            return true;
        }
    }
    return false;
}

/* The windows have the same area. */
static bool windows_meet(const bit_window *a, const bit_window *b) {
    uint64_t shared = 0;
    for (ptrdiff_t i = 0; i < word_count(a); i++) {
        shared |= a->words[i] & b->words[i];
    }
    return shared != 0;
}

static HMKI_NOINLINE bool pose_meets_piece(const placed_shape *shape, shape_piece piece) {
    const window_cover cover = cover_with_windows(box_shared(shape->bounds, piece_bounds(piece)),
                                                  suits_short_windows(shape));
    uint64_t words[2][WINDOW_WORDS];
    FOR_WINDOWS(area, cover) {
        const bit_window pixels = drawn_shape(shape, area, words[0]);
        const bit_window other = empty_window(area, words[1]);
        hmki_draw_piece(piece, &other);
        if (windows_meet(&pixels, &other)) {
            return true;
        }
    }
    return false;
}

static bool boxes_meet_piece(const placed_shape *set, shape_piece piece) {
    const hmk_boxes boxes = set->shape.as.boxes;
    const wide_box local = box_counted_from(piece_bounds(piece), set->at);
    FOR_BOXES_IN (i, boxes, local) {
        if (hmki_pieces_meet(hmki_piece(set, i), piece)) {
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
    if (is_pose(shape) && piece.radius == 0 && !has_thin_lines(shape)) {
        return hmki_box_meets_samples(box_counted_from(piece.box, shape->at), shape->shape.as.pose);
    }
    if (is_pose(shape)) {
        return pose_meets_piece(shape, piece);
    }
    if (shape->shape.kind == HMK_SHAPE_BOXES) {
        return boxes_meet_piece(shape, piece);
    }
    return hmki_pieces_meet(hmki_piece(shape, 0), piece);
}

/* B is drawn only round A's pixels, since sampling a pose is the costly part. */
static HMKI_NOINLINE bool drawings_meet(const placed_shape *a, const placed_shape *b) {
    const window_cover cover = cover_for_search(a, b);
    uint64_t words[2][WINDOW_WORDS];
    FOR_WINDOWS(area, cover) {
        const bit_window first = drawn_shape(a, area, words[0]);
        placed_shape part = *b;
        part.bounds = box_shared(b->bounds, hmki_window_bounds(&first));
        const bit_window second = drawn_shape(&part, area, words[1]);
        if (windows_meet(&first, &second)) {
            return true;
        }
    }
    return false;
}

static HMKI_NOINLINE bool thin_lines_meet(hmk_shape a, const hmk_pose *b, wide_vec offset) {
    const placed_shape first = place_shape(a, (wide_vec){0, 0});
    const placed_shape second = place_shape(hmk_pose_shape(b), offset);
    return drawings_meet(&first, &second);
}

bool hmki_mask_meets_pose(const hmk_mask *a, const hmk_pose *b, wide_vec offset) {
    return hmki_mask_meets_samples(a, b, offset) ||
           (b->joins_thin && thin_lines_meet((hmk_shape){HMK_SHAPE_MASK, .as.mask = a}, b, offset));
}

bool hmki_poses_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset) {
    return hmki_samples_meet(a, b, offset) ||
           ((a->joins_thin || b->joins_thin) && thin_lines_meet(hmk_pose_shape(a), b, offset));
}

/* Tries the boxes one by one. Against another large set each try is a pass over that set, which
 * could add up to the product of their sizes. Drawing both takes one pass for each window, so that
 * takes over once as many tries have failed as there are windows. */
static bool boxes_meet_shape(const placed_shape *set, const placed_shape *shape) {
    const hmk_boxes boxes = set->shape.as.boxes;
    const wide_box local = box_counted_from(shape->bounds, set->at);
    int64_t tries_left =
        has_many_boxes(shape) ? FEW_BOXES + window_count(cover_for_search(set, shape)) : INT64_MAX;
    FOR_BOXES_IN (i, boxes, local) {
        if (tries_left-- == 0) {
            return drawings_meet(set, shape);
        }
        if (hmki_meets_piece(shape, hmki_piece(set, i))) {
            return true;
        }
    }
    return false;
}

static bool pieces_meet_shape(const placed_shape *pieces, const placed_shape *shape) {
    if (pieces->shape.kind != HMK_SHAPE_BOXES) {
        return hmki_meets_piece(shape, hmki_piece(pieces, 0));
    }
    if (has_many_boxes(pieces) && is_pose(shape)) {
        return drawings_meet(pieces, shape);
    }
    /* The larger set is passed over once, and the smaller once for each box that is near it. */
    if (has_many_boxes(shape) && piece_count(shape) > piece_count(pieces)) {
        return boxes_meet_shape(shape, pieces);
    }
    return boxes_meet_shape(pieces, shape);
}

bool hmki_shapes_meet(const placed_shape *a, const placed_shape *b) {
    if (!boxes_meet(a->bounds, b->bounds)) {
        return false;
    }
    if (a->mask && b->mask) {
        return masks_overlap(a->mask, b->mask, placed_offset(a, b));
    }
    if (has_pieces(b)) {
        return pieces_meet_shape(b, a);
    }
    if (has_pieces(a)) {
        return pieces_meet_shape(a, b);
    }
    return sprites_meet(&a->shape, &b->shape, vec_minus(b->at, a->at));
}
