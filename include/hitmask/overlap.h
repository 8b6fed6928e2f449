/* Overlap of two masks: whether, how much and where. */
#ifndef HITMASK_OVERLAP_H
#define HITMASK_OVERLAP_H

#include <hitmask/mask.h>

HMK_BEGIN_DECLS

/** Whether the masks share a solid pixel. Touching is not colliding. Right at any position. */
HMK_API bool hmk_overlaps(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at);

/** How many solid pixels the masks share. Right at any position. */
HMK_API int64_t hmk_overlap_count(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at);

/** The smallest rectangle round the shared pixels, in the world; all zero if there are none. */
HMK_API hmk_rect hmk_overlap_bounds(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                    hmk_vec b_at);

/** The shared pixels as a new mask that belongs at `a_at`. Its extent is their bounds, or one
 *  empty pixel if there are none. */
HMK_API hmk_status hmk_overlap_mask(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                    hmk_vec b_at, hmk_mask **out);

/** Whether a mask placed at `at` covers a pixel of the world. */
HMK_API bool hmk_contains(const hmk_mask *mask, hmk_vec at, hmk_vec pixel);

/** Hit or miss at every position: pixel (x, y) of the new mask is solid when B at (x, y) overlaps
 *  A at (0, 0). */
HMK_API hmk_status hmk_collision_map(const hmk_mask *a, const hmk_mask *b, hmk_mask **out);

/** The count at every position of B within `positions`, with A at (0, 0). `counts` takes
 *  w * h values, lowest row first. A large map can be made a few rows at a time. */
HMK_API hmk_status hmk_collision_counts(const hmk_mask *a, const hmk_mask *b, hmk_rect positions,
                                        int32_t *counts);

HMK_END_DECLS

#endif
