/* The search for the nearest free position. */
#ifndef HMKI_SEPARATION_H
#define HMKI_SEPARATION_H

#include "core/query/penetration.h"

#include <hitmask/contact.h>

enum {
    USUAL_SEARCH_RADIUS = 64
};

/* The penetration after a move, which is zero exactly when that move is free. */
typedef penetration (*penetration_finder)(const void *context, wide_vec move);

/* A caller's limit, or `otherwise` if it gave none. No two masks need more than HMK_MAX_SIDE, and
 * capping at that bounds the work for huge shapes. */
static inline int64_t search_distance(int32_t wanted, int32_t otherwise) {
    return wanted > 0 ? min32(wanted, HMK_MAX_SIDE) : otherwise;
}

/* The shortest move along an axis that takes box B out of box A, which it overlaps. */
static inline wide_vec way_out_of_bounds(wide_box a, wide_box b) {
    const int64_t x = a.x1 - b.x0 <= b.x1 - a.x0 ? a.x1 - b.x0 : a.x0 - b.x1;
    const int64_t y = a.y1 - b.y0 <= b.y1 - a.y0 ? a.y1 - b.y0 : a.y0 - b.y1;
    return abs64(y) <= abs64(x) ? (wide_vec){0, y} : (wide_vec){x, 0};
}

/* The shortest free move. Ties go to the greatest y * `up`, then the greatest x. `first_radius` is
 * a positive guess at its length. It never changes the answer, which comes soonest if the guess is
 * a little too long. */
hmk_separation_result hmki_nearest_free(penetration_finder find, const void *context,
                                        int64_t first_radius, int64_t max_distance, int64_t up);

hmk_separation_result hmki_separate(const placed_shape *a, const placed_shape *b,
                                    int32_t max_distance);

#endif
