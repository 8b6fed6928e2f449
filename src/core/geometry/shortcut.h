/* When a simplified edge is safe. A shortcut is a straight edge that replaces a chain of exact
 * ones.
 *
 * Simplifying can make outlines cross, or move a hole out of its part. Testing every edge against
 * every other would be slow, but it is enough to test points. Picture the chain being pulled
 * straight into its shortcut. If no kept corner is touched or passed over on the way, the shortcut
 * crosses no other edge. Such an edge would have to end between the chain and the shortcut, or
 * cross the chain, and exact outlines never cross. For the same reason no loop changes its winding,
 * or the loops that it lies in. */
#ifndef HMKI_SHORTCUT_H
#define HMKI_SHORTCUT_H

#include "core/bits/mask_layout.h"
#include "core/geometry/corners.h"

typedef struct {
    uint32_t first, last; /* corners */
    /* The chain lies within this box, and between these values of side_of_line. */
    hmk_vec low, high;
    int64_t least_side, most_side;
    uint32_t close_looks; /* calls of winds_round, each of which goes along the whole chain */
    bool is_given_up;
} shortcut;

shortcut hmki_shortcut(const outline_corner *corners, size_t first, size_t last);

/* The columns in which a corner between two heights might be in the shortcut's way. */
row_range hmki_shortcut_columns(const outline_corner *corners, const shortcut *cut, int32_t low_y,
                                int32_t high_y);

/* Whether the shortcut must be given up because this corner is kept. */
bool hmki_is_in_the_way(const outline_corner *corners, shortcut *cut, const outline_corner *corner);

#endif
