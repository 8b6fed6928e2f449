/* A stand-in is a temporary mask that takes the place of a pose or a large box set. A search asks
 * about the same pixels many times, and drawing them once is quicker than sampling them, or going
 * through the boxes, each time. Queries may not allocate, so stand-ins live on the stack, and a
 * shape that is too large for that goes without. */
#ifndef HMKI_STAND_IN_H
#define HMKI_STAND_IN_H

#include "core/shape/drawing.h"

enum {
    SCRATCH_BYTES = 16384 /* two sprites of 128 pixels, at any angle */
};

/* Stack memory for stand-ins. Set `used` to 0 first. It is large, so keep it in a function that is
 * not inlined. */
typedef struct {
    size_t used;
    union {
        hmk_mask aligned;
        unsigned char bytes[SCRATCH_BYTES];
    } memory;
} scratch_space;

/* Whether a mask of A's pixels would be quicker than A, and give the same answers against B. Boxes
 * must stay boxes for a circle, which can meet them by a sliver that holds no pixel. */
static inline bool wants_stand_in(const placed_shape *a, const placed_shape *b) {
    return is_pose(a) || (has_many_boxes(a) && b->shape.kind != HMK_SHAPE_CIRCLE);
}

/* Takes so many bytes, zeroed. NULL if they do not fit. */
void *hmki_take_scratch(scratch_space *scratch, size_t size);

/* Replaces a shape by a mask of its pixels in `area`, if that fits. A pose keeps its `at`. A box
 * set may lie too far from its own for that. */
bool hmki_stand_in_for(scratch_space *scratch, placed_shape *shape, wide_box area);

/* Gives A and B the stand-ins that they want. These share the same pixels as the originals while B
 * is moved by anything from (x0, y0) to (x1, y1) of `moves`, both included. Their `at` and `bounds`
 * may differ from the old ones. Returns false if one does not fit; that shape then stays as it is.
 */
bool hmki_use_stand_ins(scratch_space *scratch, placed_shape *a, placed_shape *b, wide_box moves);

/* The part of A that B can reach with such moves. */
static inline wide_box part_in_reach(const placed_shape *a, const placed_shape *b, wide_box moves) {
    return box_shared(a->bounds, (wide_box){b->bounds.x0 + moves.x0, b->bounds.y0 + moves.y0,
                                            b->bounds.x1 + moves.x1, b->bounds.y1 + moves.y1});
}

#endif
