/* The search for the nearest free position. */
#ifndef HMKI_SEPARATION_H
#define HMKI_SEPARATION_H

#include "core/query/penetration.h"

#include <hitmask/contact.h>

enum {
    USUAL_SEARCH_RADIUS = 64
};

typedef penetration (*penetration_finder)(const void *context, wide_vec move);

/* No two masks need more than HMK_MAX_SIDE, and the cap bounds the work for huge shapes. */
static inline int64_t search_distance(int32_t wanted, int32_t otherwise) {
    return wanted > 0 ? min32(wanted, HMK_MAX_SIDE) : otherwise;
}

/* Ties go to the greatest y * `up`, then the greatest x. The answer is the same for any positive
 * `first_radius`, but comes soonest when that is a little more than its length. */
hmk_separation_result hmki_nearest_free(penetration_finder find, const void *context,
                                        int64_t first_radius, int64_t max_distance, int64_t up);

hmk_separation_result hmki_separate(const placed_shape *a, const placed_shape *b,
                                    int32_t max_distance);

#endif
