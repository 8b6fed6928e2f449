/* An asset's named hitboxes: its file's and its recipe's. */
#ifndef HITMASK_APP_HITBOXES_H
#define HITMASK_APP_HITBOXES_H

#include "assets/bake/asset.h"

typedef struct {
    const char *name;
    uint32_t color;  /* 0xRRGGBB */
    bool is_in_file; /* so a recipe can add to it, but not rename or remove it */
} HitboxInfo;

/** The file's come first, and then those that are split off. */
size_t asset_hitbox_count(const Asset *asset);
HitboxInfo asset_hitbox_info(const Asset *asset, size_t index);

/** Whether one of those has this name. */
bool asset_lists_hitbox(const Asset *asset, const char *name);

/** Whether its recipe makes this one of a layer or a class that leaves the mask. */
bool asset_splits_off(const Asset *asset, const char *name);

/** A hitbox takes in the file's layer of the same name, hidden or not, unless a slice has that
 *  name. This says whether there is such a layer. */
bool asset_has_hitbox_layer(const Asset *asset, const char *name);

/** Whether any frame can have one of this name: it is listed, or it is a layer's. */
bool asset_knows_hitbox(const Asset *asset, const char *name);

/** Whether the file gives it pixels, from a layer, a class or a slice. */
bool asset_has_hitbox_in_art(const Asset *asset, const char *name);

/** Says that it has none of this name, and which it has. Returns false. */
bool asset_refuse_hitbox(const Asset *asset, const char *name, Failure *failure);

/** The asset with this hitbox in its mask's place: empty on a frame without it, and on all for an
 *  unknown name. For NULL, the asset itself. It lasts as long as the asset, and is not released. */
Asset *asset_for_hitbox(Asset *asset, const char *name);

/** Whether it is what asset_for_hitbox gave for a name. */
bool asset_is_hitbox(const Asset *asset);

/* The rest is for baking, and takes what asset_for_hitbox gave. */

/** The only frames that have it, as the keys of a table of size_t; or NULL if any frame might. */
const Table *hitbox_frames(const Asset *view);

/** Round all that the frame has of it, before the transform. False if that is nothing. */
bool hitbox_extent(const Asset *view, int32_t frame, hmk_rect *out);

/** Its pixels before the transform. The caller destroys `out` whatever this returns. */
bool hitbox_draw(const Asset *view, int32_t frame, hmk_mask **out, Failure *failure);

#endif
