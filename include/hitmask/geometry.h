/* Geometry from a mask, counted from its origin: boxes, a circle, parts, outlines and polygons. */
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

/** A convex piece. Its points are pixel corners, in the order of an outline round a part. */
typedef struct {
    const hmk_vec *points;
    size_t count;
} hmk_polygon;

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

/** Few convex pieces for a physics engine. They are disjoint, and cover exactly what
 *  hmk_mask_outlines encloses at this tolerance, so holes stay open. Each has from 3 to
 *  `max_points` corners, and no three of them in a line. Box2D takes 8; fewer than 3 is
 *  HMK_ERROR_ARGUMENT. One hmk_free releases them and their points.
 *
 *  With a tolerance of 0 they are the solid pixels. A rectangle is one piece at any tolerance, if
 *  `max_points` allows. A corner of one piece can lie on a side of another. */
HMK_API hmk_status hmk_mask_polygons(const hmk_mask *mask, double tolerance, size_t max_points,
                                     hmk_polygon **out, size_t *count);

HMK_END_DECLS

#endif
