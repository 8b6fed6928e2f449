/* Knowing a frame again after others have been inserted, removed or moved round it. A frame is
 * known by its silhouette, so it can be recoloured, or shifted on its canvas, and stay the same. */
#ifndef HITMASK_APP_SILHOUETTES_H
#define HITMASK_APP_SILHOUETTES_H

#include "assets/bake/asset.h"

#define NO_FRAME (-2)

/** A short checksum of each frame's silhouette, as one string that the store keeps. NULL for a map,
 *  or if one cannot be made. */
const char *asset_silhouettes(Asset *asset);

/** Where the frames of some art have gone in its next version. */
typedef struct {
    int32_t *places;  /* for each old frame, its new number or NO_FRAME; free it */
    bool *is_redrawn; /* for each, that it was not found and its place is a guess; free it */
    int32_t old_count, new_count;
} FrameMoves;

/** Takes two strings of asset_silhouettes. */
FrameMoves silhouettes_match(const char *before, const char *now);
void frame_moves_free(FrameMoves *moves);

#endif
