/* Where sprites are in the world, and which is at a pixel. */
#ifndef SPRITE_QUERY_H
#define SPRITE_QUERY_H

#include "scene/scene.h"
#include "ui/ui_rect.h"

/** Round the collider; empty if that is. */
UiRect sprite_bounds(const Scene *scene, const Sprite *sprite);

/** Where two sprites' bounds meet. */
UiRect sprites_meet(const Scene *scene, SpriteId a, SpriteId b);

/** Round the picture and the collider; never empty. */
UiRect sprite_extent(const Scene *scene, const Sprite *sprite);

/** What a selection marks: the bounds, or the extent if there are none. */
UiRect sprite_outline(const Scene *scene, const Sprite *sprite);

/** Round the visible sprites with an index in [first, end). */
UiRect sprites_extent(const Scene *scene, size_t first, size_t end);

/** The collider's pixels, or the mask if there is no memory for them. */
const BakedMask *sprite_pixels(const Scene *scene, const Sprite *sprite);

/** The same, but its mask while it tests a hitbox: what is seen as the sprite itself. */
const BakedMask *sprite_body(const Scene *scene, const Sprite *sprite);

/** The art's pixel that is drawn at a pixel of the world. */
ArtPixel sprite_art_pixel(const Scene *scene, const Sprite *sprite, hmk_vec pixel);

/** The topmost visible sprite that is solid at a pixel, or that has art there and an empty mask. */
const Sprite *sprite_picked(const Scene *scene, hmk_vec pixel);

/** The same, or failing that the topmost with any art there. */
const Sprite *sprite_seen(const Scene *scene, hmk_vec pixel);

/** The end of a sprite's name, after its last slash. */
const char *name_without_folders(const char *name);

#endif
