/* A recipe's second half, from the transform on; and the colliders that are fitted to it. */
#ifndef HITMASK_APP_BAKE_H
#define HITMASK_APP_BAKE_H

#include "assets/bake/asset.h"

/** Refuses a tag whose frames are past the pixel limit together. Ask before you go through it. */
bool asset_check_frames(Asset *asset, const Tag *tag, Failure *failure);

/** NULL if the result would be past a limit, or the work was cancelled. */
const BakedMask *asset_mask(Asset *asset, int32_t frame, Failure *failure);

/** The same mask, for the caller to own. One that had not been made yet is not kept for later. */
bool asset_take_mask(Asset *asset, int32_t frame, hmk_mask **out, Failure *failure);

/** A collider as a shape. */
bool asset_shape(Asset *asset, int32_t frame, Collider collider, hmk_shape *out, Failure *failure);

/** A collider's pixels: for pixels and boxes, the mask itself. */
const BakedMask *asset_collider_pixels(Asset *asset, int32_t frame, Collider collider,
                                       Failure *failure);

/** The record for a frame, with its mask made. */
struct Baked *asset_bake(Asset *asset, int32_t frame, Failure *failure);

#endif
