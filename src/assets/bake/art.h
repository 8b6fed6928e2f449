/* A frame's picture, sampled as its mask is. */
#ifndef HITMASK_APP_ART_H
#define HITMASK_APP_ART_H

#include "assets/bake/asset.h"

/** One pixel of the untransformed art. */
typedef struct {
    hmk_vec at;     /* in the frame's own pixels, as strokes are; it may lie outside the frame */
    uint32_t color; /* 0xRRGGBB, before any key */
    uint8_t alpha;  /* 0 outside */
} ArtPixel;

/** NULL if it would be past a limit, or the work was cancelled. */
const Art *asset_art(Asset *asset, int32_t frame, Failure *failure);

/** All of a plain image, as it is in the file. It lies so that this frame is in its place. */
Art asset_uncut_art(Asset *asset, int32_t frame);

/** The art's pixel that is drawn at `pixel`, counted from the origin: for brush and eyedropper. */
ArtPixel asset_pixel(const Asset *asset, int32_t frame, hmk_vec pixel);

#endif
