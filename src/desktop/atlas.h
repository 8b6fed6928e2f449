/* One texture that holds the tiles in use, so that any number of sprites is one batch. No tile is
 * near a driver's limit, however large its picture. Texel 0,0 is white, for plain fills. */
#ifndef ATLAS_H
#define ATLAS_H

#include "ui/draw_list.h"

#define TILE_SIDE 256

typedef struct Atlas Atlas;

/** Part of a picture: `width` by `height` of its pixels from x, y, each `step` from the last. */
typedef struct {
    int32_t x, y, step;
    int32_t width, height;
} Tile;

typedef struct {
    uint16_t x, y;
} AtlasPlace;

/** Its texture stays bound. */
Atlas *atlas_create(void);
void atlas_destroy(Atlas *atlas);

/** Finds a tile, or else reads it in. False if the picture has no `read`, or if there is no room;
 *  there always is after atlas_clear. */
bool atlas_place(Atlas *atlas, const DrawPicture *picture, Tile tile, AtlasPlace *out);
void atlas_clear(Atlas *atlas);

#endif
