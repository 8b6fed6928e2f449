/* One mask's convex pieces, and how well they fit it. */
#ifndef HITMASK_APP_PIECES_H
#define HITMASK_APP_PIECES_H

#include <hitmask/hitmask.h>

/** As hmk_mask_polygons gives them. */
typedef struct {
    hmk_polygon *items;
    size_t count;
} ConvexPieces;

/** The corners of a mask's exact outlines, counted without tracing them. The cost of cutting the
 * mask grows with this. */
int64_t count_corners(const hmk_mask *mask);

/** The pixels that are solid with their centres in no piece, or empty with their centres in one. A
 *  centre on a side counts for the piece to its right. */
hmk_status find_wrong_pixels(const hmk_mask *mask, ConvexPieces pieces, hmk_mask **out);

#endif
