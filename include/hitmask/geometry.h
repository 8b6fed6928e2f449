/* Geometry from a mask: boxes, a circle, parts and outlines, counted from its origin. */
#ifndef HITMASK_GEOMETRY_H
#define HITMASK_GEOMETRY_H

#include <hitmask/shape.h>

HMK_BEGIN_DECLS

/** A closed loop of pixel corners with the solid on its left: with y up, counter-clockwise round
 *  a part and clockwise round a hole. The first point is not repeated. */
typedef struct {
    const hmk_vec *points;
    size_t count;
    bool is_hole;
} hmk_outline;

/** Few disjoint boxes that cover exactly the solid pixels. Release them with hmk_free. */
HMK_API hmk_status hmk_mask_boxes(const hmk_mask *mask, hmk_rect **out, size_t *count);

/** A circle of the least radius that holds every solid pixel; all zero for an empty mask. */
HMK_API hmk_circle hmk_mask_circle(const hmk_mask *mask);

/** Each connected part as a trimmed mask with the same origin, ordered by lowest, then leftmost
 *  pixel. Destroy each of them, and release the array with hmk_free. */
HMK_API hmk_status hmk_mask_parts(const hmk_mask *mask, hmk_mask ***out, size_t *count);

/** The outlines of all parts and holes. With a `tolerance` of 0 they are exact; with more, points
 *  are dropped while none strays farther than that. One hmk_free releases them and their points.
 *
 *  At any tolerance, each loop has at least three points, an area and its winding, and lies inside
 *  the same loops as when exact. No two edges cross or overlap. Only where two solid pixels touch
 *  just at a corner can that point occur twice, in one loop or in two. */
HMK_API hmk_status hmk_mask_outlines(const hmk_mask *mask, double tolerance, hmk_outline **out,
                                     size_t *count);

HMK_END_DECLS

#endif
