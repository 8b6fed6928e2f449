/* Exact outlines as lists of corners, and the choice of those that a simpler outline keeps. */
#ifndef HMKI_CORNERS_H
#define HMKI_CORNERS_H

#include "core/base/arithmetic.h"

/* Two corners can lie at one place, where pixels touch diagonally. They lead opposite ways. */
typedef struct {
    hmk_vec at;          /* from the extent's lowest corner */
    int8_t way_x, way_y; /* of the edge that starts here */
    bool is_kept;
    bool ends_loop; /* it repeats the loop's first corner */
} outline_corner;

/* Loop after loop. */
typedef struct {
    outline_corner *corners;
    size_t count;
    uint64_t tolerance_square; /* in units of 1 / TOLERANCE_ONE, squared */
} corner_list;

enum {
    TOLERANCE_ONE = 256
};

static inline size_t next_kept(const outline_corner *corners, size_t index) {
    do {
        index++;
    } while (!corners[index].is_kept);
    return index;
}

/* Positive if `point` is left of the line, and in step with its distance. */
static inline int64_t side_of_line(hmk_vec from, hmk_vec to, hmk_vec point) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

/* The corner to keep between two, or `first` if none strays past the tolerance. */
size_t hmki_corner_to_keep(const outline_corner *corners, size_t first, size_t last,
                           uint64_t tolerance_square);

/* Keeps enough corners of one loop, from 0 to `last`, that none of the rest strays too far. */
void hmki_simplify_loop(outline_corner *corners, size_t last, uint64_t tolerance_square);

/* Keeps more corners of thinned loops, until they lie among each other as the exact ones do.
 * False for want of memory. */
bool hmki_untangle_loops(corner_list list, hmk_rect extent, const hmk_allocator *allocator);

#endif
