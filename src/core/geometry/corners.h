/* Exact outlines as lists of corners, and the choice of those that a simpler outline keeps. */
#ifndef HMKI_CORNERS_H
#define HMKI_CORNERS_H

#include "core/base/arithmetic.h"
#include "core/base/compiler.h"

/* Where two solid pixels touch only diagonally, two corners lie at one place and lead opposite
 * ways. Those are called twins. */
typedef struct {
    hmk_vec at;          /* from the extent's lowest corner */
    int8_t way_x, way_y; /* the direction of the edge that starts here */
    bool is_kept;
    bool ends_loop; /* it repeats the loop's first corner */
} outline_corner;

/* The corners of all loops, one loop after another. */
typedef struct {
    outline_corner *corners;
    size_t count;
    uint64_t tolerance_square; /* in units of 1 / TOLERANCE_ONE, squared */
} corner_list;

enum {
    TOLERANCE_ONE = 256
};

static inline size_t next_kept(const outline_corner *corners, size_t index) {
    HMKI_ASSERT(!corners[index].ends_loop);
    do {
        index++;
    } while (!corners[index].is_kept);
    return index;
}

static inline int64_t square_between(hmk_vec a, hmk_vec b) {
    const wide_vec by = vec_minus(widen(b), widen(a));
    return vec_dot(by, by);
}

/* The cross product: positive if `point` is left of the line, and proportional to its distance. */
static inline int64_t side_of_line(hmk_vec from, hmk_vec to, hmk_vec point) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

/* Which corner between `first` and `last` a simpler outline must keep. Returns `first` if none
 * strays past the tolerance from the straight edge between those two. */
size_t hmki_corner_to_keep(const outline_corner *corners, size_t first, size_t last,
                           uint64_t tolerance_square);

/* Keeps enough corners of one loop, from 0 to `last`, that none of the rest strays too far. */
void hmki_simplify_loop(outline_corner *corners, size_t last, uint64_t tolerance_square);

/* Keeps more corners of simplified loops, until none crosses itself or another, and each lies
 * inside the same loops as when it was exact. False if memory ran out. */
bool hmki_untangle_loops(corner_list list, hmk_rect extent, const hmk_allocator *allocator);

#endif
