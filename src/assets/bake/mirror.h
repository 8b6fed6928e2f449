/* Art that has turned round where it stands. */
#ifndef HITMASK_APP_MIRROR_H
#define HITMASK_APP_MIRROR_H

#include "assets/bake/asset.h"

/** A hold on the asset with left and right swapped, or NULL. On this frame, the collider of this
 *  hitbox (for NULL, of the mask) has the same bounds in both. */
Asset *asset_mirrored(Asset *asset, int32_t frame, const char *hitbox, Collider collider);

#endif
