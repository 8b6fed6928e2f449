/* A hitbox takes in the file's layer of the same name, hidden or not, unless a slice has that name.
 */
#ifndef HITMASK_APP_LAYER_HITBOX_H
#define HITMASK_APP_LAYER_HITBOX_H

#include "assets/bake/asset.h"

bool asset_has_hitbox_layer(const Asset *asset, const char *name);

/** What that hitbox is painted from; `drawn` is NULL if there is no such layer. Free `drawn`. */
LayerChoice layer_hitbox_choose(const Asset *asset, const char *name);

/* The rest take what asset_for_hitbox gave. */

/** Round all that the layer has on this frame; empty if that is nothing. */
hmk_rect layer_hitbox_extent(const Asset *view, int32_t frame);

/** Adds every pixel that is not wholly transparent, since such layers are often kept faint. */
bool layer_hitbox_draw(const Asset *view, int32_t frame, hmk_mask *mask, Failure *failure);

#endif
