/* Drawing a map's layers. */
#ifndef HITMASK_APP_MAP_DRAW_H
#define HITMASK_APP_MAP_DRAW_H

#include "assets/formats/map/raster.h"

/** What a layer and its groups leave of the pixels of something with this opacity of its own. */
Ink ink_of(const MapLayer *layer, double opacity);

/** A Compositor's `paint`. */
void map_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba);

#endif
