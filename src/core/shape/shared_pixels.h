/* The pixels that two shapes share: how many, where, and which comes first. */
#ifndef HMKI_SHARED_PIXELS_H
#define HMKI_SHARED_PIXELS_H

#include "core/shape/meeting.h"

/* Whether a box, which is not empty, is small enough to go through: no larger than a mask can
 * be. */
static inline bool is_countable(wide_box box) {
    return is_within_limits((wide_box){0, 0, box.x1 - box.x0, box.y1 - box.y0});
}

/* As hmk_shape_overlap_count. */
int64_t hmki_shared_count(const placed_shape *a, const placed_shape *b);

/* The box round the pixels that two shapes share; empty too if there are too many to count. */
wide_box hmki_shared_bounds(const placed_shape *a, const placed_shape *b);

/* Finds the lowest, then leftmost pixel that two shapes share within a box, by drawing them. */
bool hmki_find_shared_pixel(const placed_shape *a, const placed_shape *b, wide_box within,
                            wide_vec *out);

/* The lowest, then leftmost shared pixel of shapes that meet. A circle can meet another piece by a
 * sliver that holds no pixel, and then this is a pixel at the contact. */
wide_vec hmki_first_shared_pixel(const placed_shape *a, const placed_shape *b);

#endif
