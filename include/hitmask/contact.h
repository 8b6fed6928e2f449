/* Contact: how two things overlap, and the shortest way apart. */
#ifndef HITMASK_CONTACT_H
#define HITMASK_CONTACT_H

#include <hitmask/shape.h>

HMK_BEGIN_DECLS

/** An overlap in full. All zero when there is none. */
typedef struct {
    bool hit;
    int64_t count;     /* shared pixels */
    double coverage;   /* the count over the smaller solid count, from 0 to 1 */
    hmk_rect bounds;   /* round the shared pixels, in the world */
    hmk_vecf centroid; /* the mean of their centres */
    hmk_vecf normal;   /* of length 1: the way that B must move to leave A */
} hmk_contact_result;

/** The shortest move that frees B. */
typedef struct {
    hmk_vec move; /* zero if B is free, or stuck */
    bool stuck;   /* there is no free position within the largest distance */
} hmk_separation_result;

/** Measures an overlap. The normal is the way in which the count falls fastest. Where it is
 *  level, as for a buried sprite, the normal is the separation's direction. */
HMK_API hmk_contact_result hmk_contact(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                       hmk_vec b_at);

/** The move of B, shortest in Euclidean length, after which it does not overlap A. Of equally
 *  short moves it takes the greatest y, then the greatest x; where y is down, that is the lowest on
 *  the screen. A `max_distance` of 0 or less, or past HMK_MAX_SIDE, means HMK_MAX_SIDE, which frees
 *  any two masks. The cost follows the smaller mask and the distance. */
HMK_API hmk_separation_result hmk_separation(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b,
                                             hmk_vec b_at, int32_t max_distance);

/** hmk_contact for any two shapes. When they collide by a sliver, or share too many pixels to
 *  count, `count` is 0 or -1, and bounds and centroid are those of their shared bounds. */
HMK_API hmk_contact_result hmk_shape_contact(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at);

/** hmk_separation for any two shapes. */
HMK_API hmk_separation_result hmk_shape_separation(hmk_shape a, hmk_vec a_at, hmk_shape b,
                                                   hmk_vec b_at, int32_t max_distance);

HMK_END_DECLS

#endif
