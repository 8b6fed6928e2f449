/* A shape at a position, which is what every query works on. Inside the library the five kinds of
 * shape fall into three groups:
 *
 *   - a mask has bits and summaries;
 *   - a pose has neither, and is sampled or drawn when its pixels are needed;
 *   - a rectangle, a circle and a box set are made of pieces, which are tested by arithmetic.
 */
#ifndef HMKI_PLACED_H
#define HMKI_PLACED_H

#include "core/pose/pose.h"

#include <hitmask/shape.h>

enum {
    FEW_BOXES = 16 /* a set of no more than this is always taken box by box */
};

typedef struct {
    hmk_shape shape;
    const hmk_mask *mask; /* NULL unless it is a mask */
    wide_vec at;
    wide_box bounds; /* in the world; empty if the shape is, but a pose's can be loose */
} placed_shape;

/* A rounded box: everything within `radius` of `box`, which is the Minkowski sum of the box and a
 * disc. A rectangle has no radius, and a circle's box is a single point. Sweeping the box covers
 * either of them in motion, so one test serves all of these. */
typedef struct {
    wide_box box;
    int64_t radius;
} shape_piece;

/* The bounds of a rectangle, a circle or a box set. For any other shape they are empty. */
wide_box hmki_bounds_of_pieces(const hmk_shape *shape, wide_vec at);

static inline wide_box bounds_of_mask(const hmk_mask *mask, wide_vec at) {
    return box_moved(box_of_rect(mask->bounds), vec_plus(at, corner_of(mask)));
}

static inline placed_shape place_mask(const hmk_mask *mask, wide_vec at) {
    const wide_box bounds = mask ? bounds_of_mask(mask, at) : (wide_box){0};
    return (placed_shape){{.kind = HMK_SHAPE_MASK, .as.mask = mask}, mask, at, bounds};
}

HMKI_INLINE placed_shape place_shape(hmk_shape shape, wide_vec at) {
    if (shape.kind == HMK_SHAPE_MASK) {
        return place_mask(shape.as.mask, at);
    }
    if (shape.kind == HMK_SHAPE_POSE && shape.as.pose) {
        return (placed_shape){shape, NULL, at, box_moved(bounds_of_pose(shape.as.pose), at)};
    }
    return (placed_shape){shape, NULL, at, hmki_bounds_of_pieces(&shape, at)};
}

static inline placed_shape shape_moved(const placed_shape *shape, wide_vec by) {
    return (placed_shape){shape->shape, shape->mask, vec_plus(shape->at, by),
                          box_moved(shape->bounds, by)};
}

/* Where a mask's local pixel (0, 0) lies in the world. */
static inline wide_vec placed_corner(const placed_shape *shape) {
    HMKI_ASSERT(shape->mask);
    return vec_plus(shape->at, corner_of(shape->mask));
}

/* From one mask's lowest corner to another's. */
static inline wide_vec placed_offset(const placed_shape *a, const placed_shape *b) {
    return vec_minus(placed_corner(b), placed_corner(a));
}

static inline bool have_kdops(const placed_shape *a, const placed_shape *b) {
    return a->mask && b->mask && (a->mask->size | b->mask->size) != SIZE_HUGE;
}

/* The moves of B, projected onto one axis, after which the two k-DOPs overlap along that axis. */
static inline wide_range kdop_overlap_range(const placed_shape *a, const placed_shape *b,
                                            int axis) {
    HMKI_ASSERT(have_kdops(a, b));
    const wide_vec offset = placed_offset(a, b);
    const int64_t start = kdop_axis_x[axis] * offset.x + kdop_axis_y[axis] * offset.y;
    return (wide_range){a->mask->kdop_low[axis] - b->mask->kdop_high[axis] - start,
                        a->mask->kdop_high[axis] - b->mask->kdop_low[axis] - start + 1};
}

static inline bool is_pose(const placed_shape *shape) {
    return shape->shape.kind == HMK_SHAPE_POSE;
}

/* Whether it is a rectangle, a circle or a box set. */
static inline bool has_pieces(const placed_shape *shape) {
    return !shape->mask && !is_pose(shape);
}

/* The shape must not be empty. */
static inline bool has_thin_lines(const placed_shape *shape) {
    return is_pose(shape) && shape->shape.as.pose->joins_thin;
}

static inline bool has_many_boxes(const placed_shape *shape) {
    return shape->shape.kind == HMK_SHAPE_BOXES && shape->shape.as.boxes.count > FEW_BOXES;
}

/* The index of the next box that meets a region, or the count if there is none. `apart` is negative
 * if any of its four terms is, so one branch turns most boxes away. */
HMKI_INLINE size_t next_box_in(hmk_boxes boxes, size_t index, wide_box region) {
    for (; index < boxes.count; index++) {
        const wide_box box = box_of_rect(boxes.rects[index]);
        const int64_t apart = (region.y1 - 1 - box.y0) | (box.y1 - 1 - region.y0) |
                              (region.x1 - 1 - box.x0) | (box.x1 - 1 - region.x0);
        if (apart >= 0 && boxes_meet(box, region)) {
            break;
        }
    }
    return index;
}

/* Declares `i`, and runs it over the indices of the boxes that meet a region. */
#define FOR_BOXES_IN(i, boxes, region)                                                             \
    for (size_t i = next_box_in(boxes, 0, region); (i) < (boxes).count;                            \
         (i) = next_box_in(boxes, (i) + 1, region))

static inline wide_box piece_bounds(shape_piece piece) {
    return box_widened(piece.box, piece.radius);
}

static inline size_t piece_count(const placed_shape *shape) {
    HMKI_ASSERT(has_pieces(shape));
    return shape->shape.kind == HMK_SHAPE_BOXES ? shape->shape.as.boxes.count : 1;
}

static inline bool is_one_piece(const placed_shape *shape) {
    return has_pieces(shape) && piece_count(shape) == 1;
}

/* One of a shape's pieces, in the world. */
shape_piece hmki_piece(const placed_shape *shape, size_t index);

/* How many pixels a circle has to each side of its centre, in the row that is `rows_out` from its
 * middle two. */
int64_t hmki_reach_of_row(int64_t radius, int64_t rows_out);

static inline int64_t quick_reach_of_row(int64_t radius, int64_t rows_out) {
    HMKI_ASSERT(rows_out >= 0 && rows_out < radius);
    /* Bullets are small circles, and a square root for each row would be most of their cost. */
    static const uint8_t small_circles[8][8] = {{1},
                                                {2, 1},
                                                {3, 3, 2},
                                                {4, 4, 3, 2},
                                                {5, 5, 4, 4, 2},
                                                {6, 6, 5, 5, 4, 2},
                                                {7, 7, 7, 6, 5, 4, 3},
                                                {8, 8, 8, 7, 7, 6, 5, 3}};
    return radius <= 8 ? small_circles[radius - 1][rows_out] : hmki_reach_of_row(radius, rows_out);
}

/* The pixels of a piece in one row. */
HMKI_INLINE wide_range piece_row(shape_piece piece, int64_t y) {
    const wide_box box = piece.box;
    if (y < box.y0 - piece.radius || y >= box.y1 + piece.radius) {
        return (wide_range){0, 0};
    }
    if (piece.radius == 0) {
        return (wide_range){box.x0, box.x1};
    }
    const int64_t reach =
        quick_reach_of_row(piece.radius, max64(max64(box.y0 - y - 1, y - box.y1), 0));
    return (wide_range){box.x0 - reach, box.x1 + reach};
}

bool hmki_pieces_meet(shape_piece a, shape_piece b);

#endif
